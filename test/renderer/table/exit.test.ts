import { expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { selfPlay } from '../../../src/engine/bots/self-play'
import { houseRulesSchema } from '../../../src/engine/house-rules'
import { lastLine, logLines } from '../../../src/renderer/game/log/log-lines'
import { exitsOf } from '../../../src/renderer/game/shown/exit'

test.each([{ knockout: true }, { debts: true }])(
  'under %j each exit names the rent, the round and the place',
  (variant) => {
    const rules = houseRulesSchema.parse({ ...variant, roundLimit: 80 })
    const moves = [...selfPlay({ strategies: Array(4).fill('normal'), board: standardBoard(), rules, seed: 1 })]
    const exits = exitsOf(
      moves.map(({ events }) => events),
      4,
    )
    expect(exits.length).toBeGreaterThan(1)
    exits.forEach(({ seat, place, round, rent }, order) => {
      const move = moves.findIndex(({ game }) => game.state.players[seat].bankrupt)
      expect({ place, round, payer: rent.seat }).toEqual({
        place: 4 - order,
        round: moves[move - 1].game.state.round,
        payer: seat,
      })
      expect(rent.due).toBeGreaterThan(rent.pops)
    })
  },
)

test('giving up in debt is no unpaid rent', () => {
  const move = [
    { type: 'rentPaid', seat: 1, owner: 0, tile: 1, pops: 50, due: 50 },
    { type: 'wentBankrupt', seat: 1, reason: 'resigned', pops: 9 },
  ]
  expect(exitsOf([move], 3)).toMatchObject([{ seat: 1, place: 3, rent: null }])
})

test('after two builds the stage and the log name the same sum', () => {
  const builds = [1, 2].map((level) => ({ type: 'levelBuilt', seat: 0, tile: 1, level, pops: 30 }))
  expect(lastLine(builds)).toMatchObject({ level: 2, pops: 60 })
  expect(logLines([builds], 0)[0].event).toEqual(lastLine(builds))
  expect(lastLine([...builds, { ...builds[0], tile: 2 }]).pops).toBe(30)
})
