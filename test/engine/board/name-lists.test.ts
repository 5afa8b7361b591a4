import { describe, expect, test } from 'vitest'
import { boardToCsv } from '../../../src/engine/board/export/board-csv'
import { groupsOf } from '../../../src/engine/board/groups'
import { readBoard } from '../../../src/engine/board/import/read-board'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { boardWith, FAN_LIST, fanLines, fanTable, sample, told } from './fan-list'

const STANDARD = groupsOf(standardBoard()).map(({ group }) => group)
const NAMED = boardWith(FAN_LIST.map(([name], at) => [name, STANDARD[at].price]))
const listed = (header, write = (name) => name) => fanTable(header, (name, _price, at) => write(name, at))
const NAMES = listed(null)
const quote = (name) => `"${name}"`

describe('names alone fill the tiles in order, which keep their prices', () => {
  test.each(
    Object.entries({
      'one a line': NAMES,
      'empty lines between': NAMES.replaceAll('\n', '\r\n\r\n'),
      ...Object.fromEntries(
        ['Group', 'NAVN', 'Grupper:', '그룹', 'My favourite groups', 'Mine yndlingsgrupper'].map((word) => [
          `under ${word}`,
          listed(word),
        ]),
      ),
      quoted: listed('"name"', quote),
      'empty cells after': listed('Gruppe;;', (name) => `${name};;`),
      'a comma after': listed(null, (name) => `${quote(name)},`),
      '1. BTS': listed(null, (name, at) => `${at + 1}. ${name}`),
      '1) BTS': listed(null, (name, at) => `${at + 1}) ${name}`),
      '1 BTS': listed(null, (name, at) => `${at + 1} ${name}`),
      '#1 BTS': listed(null, (name, at) => `#${at + 1} ${name}`),
      '- BTS': listed(null, (name) => `- ${name}`),
      '-BTS': listed(null, (name) => `-${name}`),
      '*BTS': listed(null, (name) => `*${name}`),
      'a dash before some': listed(null, (name, at) => (at < 3 ? `-${name}` : name)),
      '• BTS': listed(null, (name) => `•\t${name}`),
      '- [x] BTS': listed(null, (name) => `- [x] ${name}`),
      'a column of ranks': listed(null, (name, at) => `${at + 1};${name}`),
      'a column of ranks with full stops': listed(null, (name, at) => `${at + 1}.\t${name}`),
      'a headed column of ranks': listed('Rank,Group', (name, at) => `${at + 1},${quote(name)}`),
      'a column of places': listed(null, (name, at) => `${at + 1}${['st', 'nd', 'rd'][at] ?? 'th'}\t${name}`),
      '4th BTS': listed(null, (name, at) => `${at + 1}${['st', 'nd', 'rd'][at] ?? 'th'} ${name}`),
      'medals for the first three': listed(null, (name, at) => `${['🥇', '🥈', '🥉'][at] ?? `${at + 1}.`} ${name}`),
      'a wiki’s footnotes': listed('Group', (name, at) => name + (['[1]', '[a]', '[12][note 3]'][at % 5] ?? '')),
      'a wiki’s links': listed(null, (name, at) => `* [[${at === 2 ? `${name} (group)|` : ''}${name}]]`),
      'some in bold': listed(null, (name, at) => (at < 3 ? `**${name}**` : name)),
      'one line with commas': fanLines(quote).join(', '),
      'one row of cells': fanLines((name) => name).join('\t'),
      'a Markdown table': listed('| Group |\n|---|', (name) => `| ${name} |`),
      'a fan database': listed(
        'Name,Short,Korean Name,Debut,Company,Fanclub Name,Active',
        (name, at) => `${quote(name)},,그룹${at},2015-10-20,JYP,Fans ${at},Yes`,
      ),
    }),
  )('%s', async (_form, input) => {
    const verdict = await readBoard(input)
    expect(told(verdict)).toEqual([])
    expect(verdict.board).toEqual(NAMED)
  })

  test.each([
    [listed('Gruppe;Debut', (name, at) => `${name};${2000 + at}`), 'Column Debut is not headed Price'],
    [listed('Hold;Medlemmer', (name, at) => `${name};${100 + at}`), 'Column Medlemmer is not headed Price'],
    [listed('Group,Price', quote), 'Row 1: The column of prices is empty'],
    [`Frejas top 22\n\n${NAMES}`, 'Row 1: “Frejas top 22” was read as a note'],
    [`Frejas top 22\n${NAMES}`, 'Row 1: “Frejas top 22” was read as a note'],
    [`Drømmeholdet\n${listed(null, (name) => `- ${name}`)}`, 'Row 1: “Drømmeholdet” was read as a note'],
    [NAMES.replace('2PM', 'Boy groups\n2PM'), 'Row 8: “Boy groups” was read as a note'],
    [`Dem her skal med:\n${NAMES}`, 'Row 1: “Dem her skal med:” was read as a note'],
    [`Frejas liste\n${listed('Gruppe')}`, 'Row 1: “Frejas liste” was read as a note'],
    [`${NAMES}\n\nOpdateret i går`, 'Row 24: “Opdateret i går” was read as a note'],
    [`${NAMES}\nTotal: 22`, 'Row 23: “Total: 22” was read as a note'],
    [listed(null, (name) => `${quote(name)},HYBE`), 'the names were taken from column A'],
    [NAMES.replace('2NE1', '2NE1\tmy bias'), 'the names were taken from column A'],
    [listed('Gruppe').replace('2NE1', '2NE1;CL'), 'Row 4: “CL” stands beside the name, and was left out'],
  ])('with a note %#', async (input, note) => {
    const verdict = await readBoard(input)
    expect(told(verdict)).toEqual([expect.stringContaining(note)])
    expect(verdict.board).toEqual(NAMED)
  })

  test('debut years under a header in another language', async () => {
    const verdict = await readBoard(sample('debut-years.csv'))
    expect(verdict.board.tiles[1]).toMatchObject({ name: 'Tårnfalk', price: 60 })
    expect(told(verdict)).toEqual(['Column Debut is not headed Price, so the tiles keep their prices.'])
  })

  test('with their colours', async () => {
    const { board } = await readBoard(listed(null, (name) => `${name};lilla`))
    expect(board).toEqual(boardWith(FAN_LIST.map(([name], at) => [name, STANDARD[at].price, 'purple'])))
  })

  test('names that all end in a number stay whole', async () => {
    expect((await readBoard(listed(null, (_name, at) => `Hold ${at + 1}`))).board.tiles[33].name).toBe('Hold 22')
  })
})

test.each([' ', ' - ', ': ', ' = '])('a price after the name and “%s” is its price', async (between) => {
  expect((await readBoard(fanTable(null, (name, price) => name + between + price))).board).toEqual(boardWith())
})

test.each([null, 'Pris'])('prices alone, under the header %s, keep the names', async (header) => {
  const verdict = await readBoard(fanTable(header, (_name, price) => price))
  expect(verdict.board).toEqual(boardWith(FAN_LIST.map(([, price], at) => [STANDARD[at].name, price])))
})

test('a name that is repeated in other letters gets a warning', async () => {
  const verdict = await readBoard(NAMES.replace('Blåbær', 'shinee'))
  expect(told(verdict)).toEqual(['Row 22: “shinee” is on the board more than once.'])
})

test.each(['BTS[1]', '**EXO**', '[[IVE]]', "'BTS[a]"])('%s, typed in the editor, survives an export', async (name) => {
  const board = boardWith(FAN_LIST.with(0, [name, 60]))
  expect((await readBoard(boardToCsv(board, 'en'))).board).toEqual(board)
})

test('prices alone may have commas', async () => {
  const { board } = await readBoard(fanTable('Pris', (_name, price) => `${price.toLocaleString('da')},00`))
  expect([1, 33].map((tile) => board.tiles[tile].price)).toEqual([60, 1200])
})

test.each([
  [`${NAMES}\nIVE`, 'Row 23: The table has 23 groups'],
  ['BTS\nIVE', 'Row 2: The table ends here with 2 of the 22 groups'],
  [listed('Gruppe').replace('\nBlåbær', ''), 'Row 22: The table ends here with 21 of the 22 groups'],
  [NAMES.replace('(G)I-DLE', 'Frejas liste\n'), 'Row 1: “Frejas liste” looks like a title or a note'],
  [NAMES.replace('(G)I-DLE', 'Min K-pop-liste'), 'Row 1: “Min K-pop-liste” looks like a title or a note'],
  [NAMES.replace('2PM', '2nd gen'), 'Row 8: “2nd gen” looks like a title or a note'],
  [
    listed(null, (name, at) => (at === 0 ? 'Holdet' : `${at}. ${name}`)),
    'Row 1: “Holdet” looks like a title or a note',
  ],
  [NAMES.replace('Blåbær', 'I alt'), 'Row 22: “I alt” looks like a total'],
  [NAMES.replace('2PM', '14.00'), 'Row 8: The spreadsheet has turned the name into a date, a time'],
  [NAMES.replace('2PM', '0,583333333'), 'Row 8: The spreadsheet has turned the name into a date, a time'],
  [fanTable(null, (name, price) => `${name} - ${price}`).replace(' - 600', ''), 'Row 18: The price is missing'],
  [NAMES.replace('2NE1', 'x'.repeat(33)), 'Row 3: The name has 33 characters'],
  [listed(null, (name, at) => `${name};${2000 + at}`), 'Row 1: Column B looks more like years or counts than prices'],
  [listed(null, (name, at) => `${name} - ${2000 + at}`), 'Row 1: Column B looks more like years or counts'],
  [listed(null, (name, at) => `${name};${4 + (at % 5)}`), 'Row 1: Column B looks more like years or counts'],
  [fanTable('Pris', (_name, price) => price).replace('\n80\n', '\n8o\n'), 'Row 3: The price “8o” is not a number'],
  [fanTable(null, (_name, price) => price).replace('60\n', '6o\n'), 'Row 1: The price “6o” is not a number'],
  [fanTable(null, (_name, price, at) => `${at + 1};${price}`), 'No column holds names'],
])('refusal %#, with the table for a preview', async (input, message) => {
  const verdict = await readBoard(input)
  expect(told(verdict)).toEqual([expect.stringContaining(message)])
  expect(verdict).toMatchObject({ ok: false, tables: [expect.anything()] })
})
