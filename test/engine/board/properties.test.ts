import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { boardSchema } from '../../../src/engine/board/board'
import { checkBoard } from '../../../src/engine/board/check/check-board'
import { boardToCsv } from '../../../src/engine/board/export/board-csv'
import { boardToJson } from '../../../src/engine/board/export/board-json'
import { groupsOf } from '../../../src/engine/board/groups'
import { readBoard } from '../../../src/engine/board/import/read-board'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { playOut } from '../../../src/engine/bots/self-play'
import { STRATEGIES } from '../../../src/engine/bots/strategies'
import { conclude } from '../../../src/engine/decide'
import { CLASSIC_RULES } from '../../../src/engine/house-rules'
import { stateSchema } from '../../../src/engine/state'
import { runs } from '../../support/thorough'
import { anyBoard } from './any-board'
import { boardWith, FAN_LIST, fanTable } from './fan-list'

const seeded = (cases) => ({ seed: 6, numRuns: runs(cases), endOnFailure: true })
const groups = (board) => groupsOf(board).map(({ group }) => group)

test('any board survives export and import as JSON', () =>
  fc.assert(
    fc.asyncProperty(anyBoard, async (board) => {
      expect((await readBoard(Buffer.from(boardToJson(board)))).board).toEqual(board)
    }),
    seeded(30),
  ))

test('any groups survive export and import as CSV, where no cell is a formula', () =>
  fc.assert(
    fc.asyncProperty(anyBoard, fc.constantFrom('da', 'en'), async (board, language) => {
      const csv = boardToCsv(board, language)
      expect(
        parse(csv, { delimiter: ';', bom: true })
          .flat()
          .filter((cell) => /^\s*[=+\-@]/.test(cell)),
      ).toEqual([])
      expect(groups((await readBoard(Buffer.from(csv))).board)).toEqual(groups(board))
    }),
    seeded(60),
  ))

test('the CSV is what Danish Excel expects', () => {
  const names = ['=1+1', "'=x", "'Til", '2PM', '007', 'a;"b"', 'a,=b', '100%']
  const csv = boardToCsv(boardWith(FAN_LIST.map(([name, price], at) => [names[at] ?? name, price, 'pink'])), 'da')
  const cells = ["'=1+1", "''=x", "'Til", "'2PM", "'007", '"a;""b"""', '"a,=b"', '100%']
  expect(csv.split('\r\n').slice(0, 9)).toEqual([
    '\ufeffGruppe;Pris;Farve',
    ...cells.map((cell, at) => `${cell};${FAN_LIST[at][1]};lyserød`),
  ])
})

test('any accepted board plays to an end without an error', () => {
  const strategies = fc.array(fc.constantFrom(...STRATEGIES), { minLength: 2, maxLength: 6 })
  const houseRules = fc.record({
    knockout: fc.boolean(),
    firstLap: fc.boolean(),
    jail: fc.constantFrom('threeInOneTurn', 'onePerTurn'),
    roundLimit: fc.constantFrom(null, 40),
  })
  fc.assert(
    fc.property(anyBoard, strategies, houseRules, fc.nat(), (given, strategies, chosen, seed) => {
      const rules = { ...CLASSIC_RULES, ...chosen }
      let game = playOut({ board: checkBoard(given).board, rules, strategies, seed })
      // Without a limit nothing forces an end, so after a thousand rounds the table agrees to stop.
      if (!game.state.outcome && rules.roundLimit === null) game = conclude(game, 'agreed').game
      expect(stateSchema.parse(game.state).outcome.winners).not.toEqual([])
    }),
    seeded(15),
  )
})

test('a damaged file gives problems or a board that hosts and guests accept, never an error', () => {
  const file = fc.constantFrom(boardToJson(standardBoard()), fanTable('Gruppe;Pris'), fanTable(null))
  const damage = fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.constantFrom('', '"', ';', ',', '\n', '\t', '{', ']', '-', '9', 'null', '\0'),
  )
  return fc.assert(
    fc.asyncProperty(file, fc.array(damage, { maxLength: 3 }), async (whole, damages) => {
      const text = damages.reduce(
        (text, [at, cut, put]) => [...text].toSpliced(at % text.length, cut, put).join(''),
        whole,
      )
      const verdict = await readBoard(Buffer.from(text))
      expect(verdict.ok ? boardSchema.safeParse(verdict.board).success : verdict.problems.length > 0).toBe(true)
    }),
    seeded(200),
  )
})

test('a value of the wrong type anywhere in a board is a problem, never an error', () => {
  const paths = (value, path = []) => [
    path,
    ...(typeof value === 'object' ? Object.entries(value).flatMap(([key, inner]) => paths(inner, [...path, key])) : []),
  ]
  fc.assert(
    fc.property(fc.constantFrom(...paths(standardBoard()).slice(1)), fc.jsonValue({ maxDepth: 1 }), (path, value) => {
      const board = standardBoard()
      path.slice(0, -1).reduce((inner, key) => inner[key], board)[path.at(-1)] = value
      const verdict = checkBoard(board)
      expect(verdict.ok ? boardSchema.safeParse(verdict.board).success : verdict.problems.length > 0).toBe(true)
    }),
    seeded(400),
  )
})
