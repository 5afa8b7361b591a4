import { describe, expect, test } from 'vitest'
import { groupsOf } from '../../../src/engine/board/groups'
import { withGaps } from '../../../src/engine/board/import/column-gaps'
import { inOrder, likelyOrder } from '../../../src/engine/board/import/every-cell'
import { readBoard } from '../../../src/engine/board/import/read-board'
import { changeGroups, readGroups, spreadOver } from '../../../src/engine/board/import/read-groups'
import { guessGroups } from '../../../src/engine/board/import/read-table'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { boardWith, FAN_LIST, fanTable, told } from './fan-list'

const STANDARD = groupsOf(standardBoard()).map(({ group }) => group)
const NAMED = boardWith(FAN_LIST.map(([name], at) => [name, STANDARD[at].price]))
const NAMES = fanTable(null, (name) => name)

describe.each([
  ['from 41', (at) => 41 + at],
  ['down from 50', (at) => 50 - at],
  ['with a tie', (at) => (at === 5 ? 105 : 101 + at)],
])('ranks %s', (_kind, rank) => {
  test('are no prices', async () => {
    expect((await readBoard(fanTable(null, (name, _price, at) => `${rank(at)};${name}`))).board).toEqual(NAMED)
  })

  test('leave the real prices to be read', async () => {
    const { board } = await readBoard(fanTable(null, (name, price, at) => `${rank(at)};${name};${price}`))
    expect(board).toEqual(boardWith())
  })

  test('are asked about after the names', async () => {
    const verdict = await readBoard(fanTable(null, (name, _price, at) => `${name};${rank(at)}`))
    expect(verdict.ok).toBe(false)
    expect(told(verdict)).toEqual([expect.stringContaining('Row 1: Column B looks more like')])
  })
})

test.each(['Act;Streams 2024', ';Followers', 'Act;2024/25', 'Top acts\n;Q1'])('%j heads no prices', async (header) => {
  const verdict = await readBoard(fanTable(header, (name, price) => `${name};${price}`))
  expect(verdict.board).toEqual(NAMED)
  expect(told(verdict)).toContain(`Column ${header.split(';')[1]} is not headed Price, so the tiles keep their prices.`)
})

test.each(['Total 21', '21 groups', '21 grupper', 'I alt 21', 'I alt: 21 grupper', '21 grupper i alt', '(21 groups)'])(
  '“%s” is no group',
  async (total) => {
    const short = await readBoard(NAMES.replace('Blåbær', total))
    expect(short.ok).toBe(false)
    expect(told(short)).toEqual([expect.stringContaining(`Row 22: “${total}” looks like a total`)])
    const full = await readBoard(`${fanTable(null, (name, _price, at) => `${at + 1} ${name}`)}\n${total}`)
    expect(full.board).toEqual(NAMED)
    expect(told(full)).toEqual([expect.stringContaining(`Row 23: “${total}”`)])
  },
)

test.each(['Sum 41', '100%', '21 Savage'])('%s is a name, also in the last row', async (name) => {
  expect((await readBoard(NAMES.replace('Blåbær', name))).board.tiles[33].name).toBe(name)
})

test.each([
  [' ', 'NCT 127'],
  [' ', 'Blink 182'],
  [' - ', 'NCT 127'],
  [': ', 'NCT 127'],
  [' - ', 'Re:Born 127'],
  [' - ', 'Code:127'],
])('among prices after “%s”, %s lacks its price', async (mark, bare) => {
  const verdict = await readBoard(fanTable(null, (name, price, at) => (at === 4 ? bare : name + mark + price)))
  expect(told(verdict)).toEqual([expect.stringContaining('Row 5: The price is missing')])
})

test.each([
  ['price', '60\n70\n\n90\n', [60, 70, undefined, 90]],
  ['price', 'Pris\n\n70\n\n\n90', [undefined, 70, undefined, undefined, 90]],
  ['name', 'BTS\nIVE\n\nEXO', ['BTS', 'IVE', undefined, 'EXO']],
  ['colour', 'red\n\nblue\npink\nmint', ['red', undefined, 'blue', 'pink', 'mint']],
  ['name', 'BTS\n\nIVE\n\nEXO\n\nITZY', ['BTS', 'IVE', 'EXO', 'ITZY']],
])('pasted into a %s, %j keeps each value in its place', async (field, text, values) => {
  const [table] = (await readBoard(text)).tables
  const groups = readGroups(guessGroups(withGaps(table, field), field))
  expect(groups.map(({ change }) => change[field])).toEqual(values)
  expect(groups.flatMap(({ problems }) => problems)).toEqual([])
})

test('an odd price is still a price at the top, and among other odd ones', async () => {
  const spaced = (priceOf) => fanTable(null, (name, price) => `${name} ${priceOf(price)}`)
  expect((await readBoard(spaced((price) => (price === 1200 ? 1999 : price)))).board.tiles[33].price).toBe(1999)
  expect((await readBoard(spaced((price) => price - 1))).board.tiles[1]).toMatchObject({ name: '(G)I-DLE', price: 59 })
})

test.each([
  ['NCT 2020', (price) => price],
  ['Route 1234', (price) => price],
  ['NCT 127', (price) => price - 1],
  ['Blink 182', (price) => price - 1],
])('%s alone is unsure, also at the top or among odd prices', async (bare, priceOf) => {
  const verdict = await readBoard(fanTable(null, (name, price, at) => (at === 4 ? bare : `${name} ${priceOf(price)}`)))
  expect(verdict.problems).toMatchObject([{ cause: 'nameOrPrice', row: 5, values: { value: bare } }])
})

describe('names that share lines', () => {
  async function namesIn(text, order) {
    const [table] = (await readBoard(text)).tables
    return readGroups(guessGroups(inOrder(table, order ?? likelyOrder(table)))).map(({ change }) => change.name)
  }

  test.each([
    'BTS, IVE, EXO\nITZY, 2PM',
    'BTS, IVE,\nEXO, ITZY,\n2PM',
    'BTS, IVE, EXO, ITZY, 2PM',
    'BTS, IVE\nEXO\nITZY\n2PM',
    'Mine favoritter:\nBTS, IVE, EXO\nITZY, 2PM',
    'Mine favoritter: BTS, IVE, EXO, ITZY, 2PM',
    'Drenge: BTS, IVE\nPiger: EXO, ITZY, 2PM',
    'BTS, IVE, EXO, ITZY og 2PM',
    'BTS, IVE, EXO,\nITZY, and 2PM.',
    '–BTS\nIVE\nEXO\nITZY\n2PM',
    'BTS    ITZY\nIVE    2PM\nEXO',
    'BTS\tITZY\nIVE\t2PM\nEXO',
    '1. BTS\t4. ITZY\n2. IVE\t5. 2PM\n3. EXO',
  ])('are all taken from %j', async (text) => {
    expect(await namesIn(text)).toEqual(['BTS', 'IVE', 'EXO', 'ITZY', '2PM'])
  })

  test.each(['BTS;HYBE\nTXT;HYBE\nITZY;JYP', 'Group,Company\nBTS,A\nTXT,B\nITZY,C', 'BTS,60\nTXT,70\nITZY,80'])(
    'are not seen in the table %j',
    async (text) => expect(await namesIn(text)).toEqual(['BTS', 'TXT', 'ITZY']),
  )

  test('fill the board from one sentence, and a duo that ends a full list stays one', async () => {
    const names = Array.from({ length: 21 }, (_, at) => `Band ${'ABCDEFGHIJKLMNOPQRSTU'[at]}`)
    expect(await namesIn(`Til fredag: ${names.join(', ')} og EXO.`)).toEqual([...names, 'EXO'])
    expect(await namesIn([...names, 'Nik og Jay'].join(', '))).toEqual([...names, 'Nik og Jay'])
  })

  test('keep a price after a colon', async () => {
    expect(await namesIn('BTS: 400, IVE: 300, EXO: 200', 'byRow')).toEqual(['BTS', 'IVE', 'EXO'])
  })

  test('can be taken in the other order', async () => {
    expect(await namesIn('BTS\tIVE\nEXO\tITZY', 'byRow')).toEqual(['BTS', 'IVE', 'EXO', 'ITZY'])
  })
})

test.each([0, 5, 12])('ten names from place %i leave no group on the board twice', (firstPlace) => {
  const names = ['bts', 'BLACKPINK', 'TWICE', 'aespa', 'IVE', 'ILLIT', 'SHINee', 'f(x)', '2NE1', 'Kep1er']
  const given = names.map((name) => ({ name }))
  const { changes } = spreadOver(standardBoard(), given, firstPlace)
  const groups = groupsOf(changeGroups(standardBoard(), changes).board).map(({ group }) => group)
  expect(groups.slice(firstPlace, firstPlace + 10).map(({ name }) => name)).toEqual(names)
  expect(new Set(groups.map(({ name }) => name.toLowerCase())).size).toBe(22)
  expect(groups.map(({ price }) => price)).toEqual(STANDARD.map(({ price }) => price))
})
