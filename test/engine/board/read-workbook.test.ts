import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { readBoard } from '../../../src/engine/board/import/read-board'
import { boardWith, sample, told } from './fan-list'

const WORKBOOK = sample('fan-list.xlsx')
const GROUPS = 'xl/worksheets/sheet2.xml'

function withPart(path, change) {
  const parts = unzipSync(WORKBOOK)
  return zipSync({ ...parts, [path]: strToU8(change(strFromU8(parts[GROUPS]))) })
}

const withRow = (row) => withPart(GROUPS, (xml) => xml.replace('</sheetData>', `${row}</sheetData>`))

test('groups on the second sheet, under a title, with formulas and with 100% and 1415 stored as numbers', async () => {
  const verdict = await readBoard(WORKBOOK)
  expect(verdict.board).toEqual(boardWith())
  expect(told(verdict)).toEqual(['Row 27: “I alt” was read as a note, not as a group.'])
})

test('a name that became a time is not guessed', async () => {
  expect(told(await readBoard(sample('name-turned-into-time.xlsx')))).toEqual([
    expect.stringContaining('Row 11: The spreadsheet has turned the name into a date, a time'),
  ])
})

test('of two sheets with a table, the one that was used is named', async () => {
  const verdict = await readBoard(withPart('xl/worksheets/sheet1.xml', (xml) => xml))
  expect(told(verdict)[0]).toBe('Several sheets hold a table. “Læs mig” was used.')
})

test('formatting in the last row of a sheet is harmless, and a value there is refused', async () => {
  expect((await readBoard(withRow('<row r="1048576"><c r="XFD1048576" s="1"/></row>'))).board).toEqual(boardWith())
  expect(told(await readBoard(withRow('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')))).toEqual([
    expect.stringContaining('The table is larger than the limit'),
  ])
})

test('the unpacked size is limited, whatever size the zip states', async () => {
  const size = 11 * 1024 * 1024
  const honest = Buffer.from(withPart(GROUPS, () => ' '.repeat(size)))
  const stated = Buffer.from(Uint32Array.of(size).buffer).toString('latin1')
  const lying = Buffer.from(honest.toString('latin1').replaceAll(stated, '\x10\0\0\0'), 'latin1')
  expect(lying.equals(honest)).toBe(false)
  for (const bytes of [honest, lying]) {
    expect(told(await readBoard(bytes))).toEqual(['The file unpacks to more than the limit of 10 MB.'])
  }
})

test.each([
  [WORKBOOK.subarray(0, 3000), 'The workbook is damaged'],
  [withPart(GROUPS, (xml) => xml.slice(0, 900)), 'The workbook is damaged'],
  [zipSync({ 'content.xml': strToU8('<office/>') }), 'This kind of file cannot be read'],
])('refusal %#', async (bytes, message) => {
  expect(told(await readBoard(bytes))).toEqual([expect.stringContaining(message)])
})

function changed(name, path, from, to) {
  const parts = unzipSync(sample(name))
  return zipSync({ ...parts, [path]: strToU8(strFromU8(parts[path]).replace(from, to)) })
}

test('a hidden sheet never wins over the visible one', async () => {
  const verdict = await readBoard(sample('hidden-sheet.xlsx'))
  expect([verdict.board.tiles[1].name, told(verdict)]).toEqual(['Tårnfalk', []])
  const allHidden = changed('hidden-sheet.xlsx', 'xl/workbook.xml', 'state="visible"', 'state="veryHidden"')
  expect(told(await readBoard(allHidden))).toEqual([expect.stringContaining('All that the workbook holds is hidden')])
})

test('filtered rows are left out, with a note', async () => {
  const verdict = await readBoard(sample('filtered-rows.xlsx'))
  expect([1, 2, 4, 33].map((tile) => verdict.board.tiles[tile].name)).toEqual(['Tårnfalk', '(G)I-DLE', 'f(x)', 'BTS'])
  expect(told(verdict)).toEqual(['Hidden or filtered rows were left out: 8 in all.'])
})

test('a hidden column is left out, with a note', async () => {
  const hidden = '<cols><col min="2" max="2" width="9" hidden="1"/></cols><sheetData>'
  const verdict = await readBoard(changed('hidden-sheet.xlsx', GROUPS, '<sheetData>', hidden))
  expect(verdict.board.tiles[2]).toMatchObject({ name: '(G)I-DLE', price: 70 })
  expect(told(verdict)).toEqual(['Column B is hidden, and was left out.'])
})

test('a workbook with only names keeps the prices, and a name typed as text is no time', async () => {
  const names = changed('hidden-sheet.xlsx', GROUPS, /<c r="[BC]\d+".*?<\/c>|Tårnfalk/g, (found) =>
    found === 'Tårnfalk' ? '14:00' : '',
  )
  const verdict = await readBoard(names)
  expect([verdict.board.tiles[1].name, verdict.board.tiles[33].price, told(verdict)]).toEqual(['14:00', 400, []])
})

test('a name that became an error is named by its row', async () => {
  const error = '<c r="A2" t="e"><f t="array" ref="A2:XFD1048576">LOVE</f><v>#NAME?</v></c>'
  expect(told(await readBoard(changed('hidden-sheet.xlsx', GROUPS, /<c r="A2".*?<\/c>/, error)))).toEqual([
    expect.stringMatching(/^Row 2: The spreadsheet has turned .*#NAME\?/),
  ])
})
