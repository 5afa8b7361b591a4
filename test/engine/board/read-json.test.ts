import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { boardSchema } from '../../../src/engine/board/board'
import danish from '../../../src/engine/board/check/texts/da.json'
import english from '../../../src/engine/board/check/texts/en.json'
import { boardToJson } from '../../../src/engine/board/export/board-json'
import { readBoard } from '../../../src/engine/board/import/read-board'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { boardWith, FAN_LIST, told } from './fan-list'

const STANDARD = boardToJson(standardBoard())
const frozen = (name) => readFileSync(new URL(`frozen/${name}`, import.meta.url))

function edited(change) {
  const board = standardBoard()
  change(board)
  return boardToJson(board)
}

test('the standard board is read as it is, without a warning', async () => {
  expect(await readBoard(STANDARD)).toEqual({ ok: true, board: standardBoard(), warnings: [] })
})

test('exports of format version 1 stay readable', async () => {
  const written = JSON.parse(frozen('board-v1.json'))
  expect((await readBoard(frozen('board-v1.json'))).board).toEqual(written)
  expect(boardSchema.parse(written)).toEqual(written)
  expect((await readBoard(frozen('groups-v1.csv'))).board).toEqual(
    boardWith(FAN_LIST.with(0, ['(G)I-DLE', 60, '#12abef'])),
  )
})

test('comments, trailing commas, quoted numbers and American spelling make no difference', async () => {
  const typed = `// My board\n${STANDARD}`
    .replace('"price": 60, "colour": "mint"}', '"Price": "60 pops", "color": "Mint",} /* cheapest */')
    .replace('"goToJail"', '"gotojail"')
    .replace('"BTS"', '" \\u001b[32mBTS\\u001b[0m"')
  expect((await readBoard(Buffer.from(`\ufeff${typed}`, 'utf16le'))).board).toEqual(standardBoard())
})

test.each(['Hej', { da: 'Hej' }, { en: 'Hej' }, { da: ' ', en: 'Hej' }])(
  '%j serves for both languages',
  async (words) => {
    const { board } = await readBoard(
      edited(({ luck }) => (luck[0] = { effect: luck[0].effect, title: words, text: words })),
    )
    const both = { da: 'Hej', en: 'Hej' }
    expect(board.luck[0]).toEqual({ id: 'luck-card-1', effect: { kind: 'gain', pops: 200 }, title: both, text: both })
  },
)

test.each([
  [edited((b) => (b.chance[1].effect = { kind: 'dance' })), 'Line 43 · Chance card 2: The effect “dance” is unknown'],
  [edited((b) => (b.chance[0].effect.tile = 34)), 'Line 42 · Chance card 1: The card points off the board, to tile 34'],
  [edited((b) => (b.chance[0].effect.tile = -1)), 'The card points off the board, to tile -1'],
  [edited((b) => (b.chance[1].effect.steps = 0)), 'Chance card 2: A card moves 1 to 33 tiles, forward or back, not 0'],
  [edited((b) => (b.luck[0].effect.pops = 2.5)), 'Try-your-luck card 1: The amount “2.5” is not a whole number'],
  [edited((b) => (b.luck[0].title = {})), 'Try-your-luck card 1: The title is missing'],
  [edited((b) => (b.luck[0].text.da = 'x'.repeat(201))), 'The story has 201 characters. The limit is 200'],
  [edited((b) => (b.luck[1].id = b.luck[0].id)), 'card 2: An earlier card has the id “daesang” too'],
  [edited((b) => b.luck.pop()), 'A board has 8 Try-your-luck cards, but this one has 7'],
  [edited((b) => b.tiles.pop()), 'A board has 34 tiles, but this one has 33'],
  [edited((b) => delete b.tiles[2].price), 'Line 8 · Tile 2: The price is missing'],
  [edited((b) => (b.tiles[2].name = { a: 1 })), 'Tile 2: The name must be text'],
  [edited((b) => (b.tiles[3].kind = 'tax')), 'Tile 3: “tax” is not a kind of tile'],
  [edited((b) => (b.tiles[9].kind = 'parking')), 'Tile 9: This corner must be “jail”'],
  [edited(({ tiles }) => ([tiles[2], tiles[3]] = [tiles[3], tiles[2]])), 'Tiles 1 to 8 must be groups, one Chance'],
  [edited((b) => (b.version = 2)), 'The board has format version 2. Update K-POPOLY'],
  [STANDARD.replace('"price": 60,', '"price": 60'), 'Line 7: The JSON is broken near “"colour"'],
  [STANDARD.replace('"price": 60,', '"price": 60, "price": 70,'), 'Line 7: “price” is given twice'],
  [STANDARD.replace('"price": 60,', '"price": 1.000,'), 'Line 7: 1.000 can be read in two ways'],
  ['{"players": []}', 'This JSON is not a board'],
  ['['.repeat(100_000), 'This JSON is not a board'],
])('refusal %#', async (input, message) => {
  const verdict = await readBoard(input)
  expect(verdict.ok).toBe(false)
  expect(told(verdict)).toEqual([expect.stringContaining(message)])
})

test('every problem has a Danish text with the same placeholders', () => {
  const shape = (texts) =>
    JSON.stringify(
      texts,
      (_key, text) =>
        typeof text === 'string'
          ? (text
              .match(/\{\w+\}/g)
              ?.sort()
              .join() ?? '')
          : text,
      1,
    )
  expect(shape(danish)).toEqual(shape(english))
})
