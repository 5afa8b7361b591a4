import { describe, expect, test } from 'vitest'
import { MAX_FILE_BYTES } from '../../../src/engine/board/import/limits'
import { readBoard } from '../../../src/engine/board/import/read-board'
import { boardWith, FAN_LIST, fanTable, sample, told } from './fan-list'

const CLEAN = fanTable('Gruppe;Pris')
const quote = (cell) => (String(cell).includes(',') ? `"${cell}"` : cell)
const COMMAS = fanTable('Group,Price', (name, price) => `${quote(name)},${price}`)
const priced = (write) => fanTable('Gruppe;Pris', (name, price) => `${name};${write(price)}`)
const utf16 = (text) => Buffer.from(text, 'utf16le')

describe('the same board as from a clean file', () => {
  test.each(
    Object.entries({
      semicolons: CLEAN,
      commas: COMMAS,
      tabs: CLEAN.replaceAll(';', '\t'),
      'commas lined up with tabs': fanTable('Group,\tPrice', (name, price) => `${quote(name)},\t${price}`),
      'a sep= line': `sep=;\r\n${CLEAN}`,
      CRLF: `${CLEAN.replaceAll('\n', '\r\n')}\r\n`,
      CR: CLEAN.replaceAll('\n', '\r'),
      'UTF-8': Buffer.from(CLEAN),
      'UTF-8 with a BOM': Buffer.from(`\ufeff${CLEAN}`),
      'UTF-16 LE': utf16(`\ufeff${CLEAN}`),
      'UTF-16 BE': utf16(`\ufeff${CLEAN}`).swap16(),
      'UTF-16 LE without a BOM': utf16(CLEAN),
      'UTF-16 BE without a BOM': utf16(CLEAN).swap16(),
      'decomposed letters': CLEAN.normalize('NFD'),
      ...Object.fromEntries(['NAME', 'navn', 'Band', 'Group name'].map((word) => [word, fanTable(`${word};PRICE`)])),
      'a header with a unit': fanTable('Gruppe:;Pris (pops)'),
      'the price first': fanTable('pris;navn', (name, price) => `${price};${name}`),
      'the price first, between commas': fanTable('Price,Group', (name, price) => `${price},${quote(name)}`),
      'a seldom filled extra column': COMMAS.replace('Price', 'Price,Members').replace(',60\n', ',60,5\n'),
      'a row of units': fanTable('Gruppe;Pris\n;(pops)'),
      'a code fence': `\`\`\`csv\n${CLEAN}\n\`\`\``,
      'a Markdown table': fanTable('| Gruppe | Pris |\n|---|--:|', (name, price) => `| ${name} | ${price} |`),
      'terminal colours': Buffer.from(CLEAN.replace('2NE1', '\x1b[32m2NE1\x1b[0m')),
      'full-width digits': CLEAN.replace(';60\n', ';６０\n'),
      'no header': fanTable(null),
      'no header, the price first': fanTable(null, (name, price) => `${price};${name}`),
      'no header, numbered rows': fanTable(null, (name, price, index) => `${index + 1};${name};${price}`),
      'no header, decimal commas': fanTable(null, (name, price) => `${name};${price},00`),
      'a title': `Frejas liste, 2026\n\n${CLEAN}`,
      'a title and no header': `Frejas liste\n${fanTable(null)}`,
      'empty rows': `\n;\n${CLEAN.replaceAll('\n', '\n\n;;\n')}${'\n;;'.repeat(5000)}`,
      'an empty first column': fanTable('\tGruppe\tPris', (name, price) => `\t${name}\t${price}`),
      'extra columns': fanTable('Nr;Gruppe;Debut;Pris;Note', (name, price, at) => `${at};${name};2015;${price};wow`),
      'stray spaces': fanTable(' Gruppe ; Pris ', (name, price) => `\u00a0 ${name}\u200b  ;  ${price}\u00a0`),
      'quoted cells': fanTable('"Gruppe" ; "Pris"', (name, price) => `"${name}" ; "${price}"`),
      'a total': `${CLEAN}\nI alt;8.340`,
      'a footnote': `${CLEAN}\n\nOpdateret i går`,
      '1.200': priced((price) => price.toLocaleString('da')),
      '1,200': priced((price) => price.toLocaleString('en')),
      '1 200': priced((price) => price.toLocaleString('fr')),
      '1.200,00': priced((price) => `${price.toLocaleString('da')},00`),
      '1,200.00': priced((price) => `${price.toLocaleString('en')}.00`),
      '60 pops': priced((price) => `${price}\u00a0Pops`),
      'kr. 60,-': priced((price) => `kr. ${price},-`),
      '"1,200" between commas': COMMAS.replace(',1200', ',"1,200"'),
      '60,00 between commas': COMMAS.replace(',60\n', ',60,00\n'),
    }),
  )('%s', async (_form, input) => {
    expect(await readBoard(input)).toMatchObject({ ok: true, board: boardWith() })
  })

  test('Windows-1252', async () => {
    const bytes = Buffer.from(CLEAN.replace('방탄소년단', '\x80uro').replace('’', '\x92'), 'latin1')
    expect((await readBoard(bytes)).board).toEqual(boardWith(FAN_LIST.with(4, ['€uro', 140])))
  })

  test.each(['Farve;Gruppe;Pris', 'color;name;price', null])('colours under the header %s', async (header) => {
    const typed = ['Rød', 'lyseblå', 'LILLA', 'blaa', 'Sky blue', '#F6A', 'FF66AB', 'grøn']
    const read = ['red', 'sky', 'purple', 'blue', 'sky', '#ff66aa', '#ff66ab', '#2fae5d']
    const { board } = await readBoard(fanTable(header, (name, price, at) => `${typed[at] ?? ''};${name};${price}`))
    expect(board).toEqual(boardWith(FAN_LIST.map((group, at) => [...group, read[at]])))
  })

  test.each(['"Weird" Al', "'Til Dawn", 'Band', 'Total', '[Alexandros]', '{x}', '#1'])('the name %s', async (name) => {
    const { board } = await readBoard(fanTable(null).replace('(G)I-DLE', name))
    expect(board.tiles[1].name).toBe(name)
  })
})

test.each([
  [CLEAN.replace('\nf(x);80', ''), 'Row 22: The table ends here with 21 of the 22 groups'],
  [`${CLEAN}\nIVE;1300`, 'Row 24: The table has 23 groups'],
  [`${CLEAN}\nIVE`, 'Row 24: The price is missing'],
  [CLEAN.replace(';80\n', ';\n'), 'Row 3: The price is missing'],
  [`sep=;\r\n\r\n;\r\n${CLEAN.replace(';80\n', ';\n')}`, 'Row 6: The price is missing'],
  [CLEAN.replace('f(x)', ''), 'Row 3: The name is missing'],
  [CLEAN.replace(';80\n', ';-80\n'), 'Row 3: The price “-80” is negative'],
  [CLEAN.replace(';80\n', ';80,5\n'), 'Row 3: The price “80,5” is not a whole number'],
  [CLEAN.replace(';80\n', ';0,500\n'), 'Row 3: The price “0,500” is not a whole number'],
  [CLEAN.replace(';80\n', ';1.20.0\n'), 'Row 3: The price “1.20.0” is not a number'],
  [CLEAN.replace(';80\n', ';0\n'), 'Row 3: The price “0” must be from 1 to 100,000'],
  [CLEAN.replace(';80\n', ';100001\n'), 'Row 3: The price “100001” must be from 1 to 100,000'],
  [CLEAN.replace('f(x)', 'x'.repeat(33)), 'Row 3: The name has 33 characters. The limit is 32'],
  [fanTable('Gruppe;Pris;Farve').replace(';80\n', ';80;ternet\n'), 'Row 3: The colour “ternet” is unknown'],
  [COMMAS.replace(',1200', ',1,200'), 'Row 23: “1,200” could be one price or two cells'],
  [COMMAS.replace(',80\n', ',80,5\n'), 'Row 3: “80,5” could be one price or two cells'],
  [CLEAN.replace('f(x)', '"f(x)'), 'Row 3: A quotation mark is opened and never closed'],
  [CLEAN.replace('Blåbær;1200', 'Total;7140'), 'Row 23: “Total” looks like a total. Without it there are only 21'],
  [CLEAN.replace('Blåbær;1200', 'I alt:;9000'), 'Row 23: “I alt:” looks like a total'],
  [CLEAN.replace('Blåbær;1200', 'Alle sammen;7140'), 'Row 23: “Alle sammen” looks like a total'],
  [fanTable(null).replace(';60\n', ';6o\n'), 'Row 1: The price “6o” is not a number'],
  [fanTable('Gruppe;Navn;Pris', (name, price) => `${name};Lisa;${price}`), 'Row 1: The columns “Gruppe” and “Navn”'],
  [fanTable(null, (name, price) => `${name};2015;${price}`), 'Row 1: Columns B and C could both be the prices'],
  [fanTable(null).replace(';60\n', '\n'), 'Row 1: “(G)I-DLE” has no price'],
  [' \n', 'There is nothing in it'],
  [Buffer.from('d0cf11e0a1b11ae1000000003e000300feff0900', 'hex'), 'This kind of file cannot be read'],
  [Buffer.alloc(MAX_FILE_BYTES + 1, 'a'), 'larger than the limit of 4 MB'],
  ['BTS;60\n'.repeat(2001), 'larger than the limit of 2,000 rows'],
])('refusal %#', async (input, message) => {
  const verdict = await readBoard(input)
  expect(verdict.ok).toBe(false)
  expect(told(verdict)).toEqual([expect.stringContaining(message)])
})

test.each([
  [CLEAN.replace(';80\n', ';59\n'), 'Row 3: Prices usually rise from Start, but 59 is not more than the 60 of'],
  [CLEAN.replace('2NE1', 'f(x)'), 'Row 4: “f(x)” is on the board more than once'],
  [CLEAN.replace('방탄소년단', '?????'), 'Row 6: “?????” looks garbled'],
  [CLEAN.replace('Rødgrød', 'RÃ¸dgrÃ¸d'), 'Row 7: “RÃ¸dgrÃ¸d” looks garbled'],
  [`${CLEAN}\nTotal;9`, 'Row 24: “Total” was read as a note'],
  [fanTable(null, (name, price) => `${name};${price};wow`), 'the names were taken from column A'],
])('warning %#', async (input, message) => {
  const verdict = await readBoard(input)
  expect(verdict.ok).toBe(true)
  expect(told(verdict)).toEqual([expect.stringContaining(message)])
})

test('a clean table gets no warning, and many problems are cut to ten and a count', async () => {
  expect(told(await readBoard(CLEAN))).toEqual([])
  expect(told(await readBoard(priced(() => 'dyr'))).slice(9)).toEqual([
    'Row 11: The price “dyr” is not a number.',
    '… and 12 more.',
  ])
})

test('neighbours with equal prices get no warning', async () => {
  expect(
    told(await readBoard(fanTable('Gruppe;Pris', (name, _price, at) => `${name};${60 + 20 * (at >> 1)}`))),
  ).toEqual([])
})

describe('a name that a spreadsheet has converted', () => {
  // prettier-ignore
  const CONVERTED = [
    '2:00 PM', '2:00:00 AM', '14:00', '14:00:00', '14.00', '14.00.00', '2 PM', '오후 2:00', '02-jan', '01.maj', '1. okt.',
    'Jan-02', '1/2/2026', '01-02-2026', '2026-01-02', '30-12-1899 14:00', '#NAME?', '#NAVN?', '#VÆRDI!', '#REFERENCE!',
    '#DIV/0!', '#N/A', '#I/T', '#ERROR!', 'Err:509', '########', 'TRUE', 'SAND', '2,00E+01',
  ]

  test.each(CONVERTED)('%s is named by its row, and read with an apostrophe in front', async (cell) => {
    expect(told(await readBoard(CLEAN.replace('2PM', cell)))).toEqual([
      expect.stringContaining(`Row 9: The spreadsheet has turned the name into a date, a time or a value: “${cell}”`),
    ])
    expect((await readBoard(CLEAN.replace('2PM', `'${cell}`))).board).toEqual(boardWith(FAN_LIST.with(7, [cell, 200])))
  })

  test.each(['2AM', '14U', '24K', '015B', '10CM', '82MAJOR', 'April', 'May J.', '8TURN', '#GUN', 'Sum 41', '3YE'])(
    'the real name %s is not taken for one',
    async (name) => {
      const { board } = await readBoard(CLEAN.replace('Blåbær', name))
      expect(board).toEqual(boardWith(FAN_LIST.with(21, [name, 1200])))
    },
  )
})

describe('colours', () => {
  const coloured = (header, colour) => fanTable(header, (name, price, at) => `${name};${price};${colour(at)}`)

  test('with an underscore', async () => {
    const { board } = await readBoard(sample('underscore-colour.csv'))
    expect(board.tiles[5]).toEqual({ kind: 'group', name: 'ILLIT', price: 225, colour: 'sky' })
  })

  test.each([
    ['Gruppe;Pris;Farvesæt', ['Column Farvesæt was read as the colours.']],
    ['Gruppe;Pris', []],
  ])('under %s are read', async (header, notes) => {
    const verdict = await readBoard(coloured(header, () => 'rød'))
    expect(verdict.board).toEqual(boardWith(FAN_LIST.map((group) => [...group, 'red'])))
    expect(told(verdict)).toEqual(notes)
  })

  test.each([
    ['Official colour', () => 'Rose Quartz & Serenity'],
    ['Fandom', (at) => (at === 3 ? 'Pearl Aqua' : 'red')],
  ])('that are not all known, under %s, are left out with a note', async (header, colour) => {
    const verdict = await readBoard(coloured(`Gruppe;Pris;${header}`, colour))
    expect(verdict.board).toEqual(boardWith())
    expect(told(verdict)).toEqual([expect.stringContaining(`Column ${header} was not read as colours`)])
  })
})
