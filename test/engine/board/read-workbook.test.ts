import { readFileSync } from 'node:fs'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { readBoard } from '../../../src/engine/board/import/read-board'
import { boardWith, told } from './fan-list'

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url))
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
    expect(told(await readBoard(bytes))).toEqual(['The workbook unpacks to more than the limit of 10 MB.'])
  }
})

test.each([
  [WORKBOOK.subarray(0, 3000), 'The workbook is damaged'],
  [withPart(GROUPS, (xml) => xml.slice(0, 900)), 'The workbook is damaged'],
  [zipSync({ 'content.xml': strToU8('<office/>') }), 'This kind of file cannot be read'],
])('refusal %#', async (bytes, message) => {
  expect(told(await readBoard(bytes))).toEqual([expect.stringContaining(message)])
})
