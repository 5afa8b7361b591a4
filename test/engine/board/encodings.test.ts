import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { boardToJson } from '../../../src/engine/board/export/board-json'
import { groupsOf } from '../../../src/engine/board/groups'
import { readBoard } from '../../../src/engine/board/import/read-board'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { boardWith, FAN_LIST, fanTable, sample, told } from './fan-list'

/** As Excel saves the standard groups with this first name. Its "CSV (Macintosh)" ends each line with a bare CR. */
function fileWith(name, encoding) {
  const rest = groupsOf(standardBoard())
    .slice(1)
    .map(({ group }) => `${group.name};${group.price}`)
  return iconv.encode(['Gruppe;Pris', `${name};60`, ...rest].join(encoding === 'MacRoman' ? '\r' : '\r\n'), encoding)
}

const readAs = (encoding) => expect.stringContaining(`The file is not Unicode, and was read as ${encoding}.`)

test('a file from Korean Excel', async () => {
  const reading = await readBoard(sample('korean-excel.csv'))
  expect(reading.board.tiles[1].name).toBe('아이유')
  expect(told(reading)).toEqual([readAs('CP949')])
})

test.each(
  Object.entries({
    CP949: ['방탄소년단', '소녀시대', '블랙핑크', '(여자)아이들', '엑소', 'NCT 드림', '똠방각하와 방탄소년단'],
    'Windows-1252': ['Tårnfalk', 'Blåøjet Æble', 'Rosé', 'Motörhead', '“Søs” – live', '€uro'],
    MacRoman: ['Tårnfalk', 'Rødgrød', 'Rosé', 'Kære Blåbær', 'Girls’ Generation'],
  }).flatMap(([encoding, names]) => names.map((name) => [name, encoding])),
)('%s in %s is read, and the encoding is named', async (name, encoding) => {
  const reading = await readBoard(fileWith(name, encoding))
  expect([reading.board.tiles[1].name, reading.encoding]).toEqual([name, encoding])
  expect(told(reading)).toEqual([readAs(encoding)])
})

test.each([
  ['Girls’ Generation', 'Windows-1252'],
  ['비', 'CP949'],
])('%s in %s is too little to go by, so the encoding can be chosen', async (name, encoding) => {
  expect((await readBoard(fileWith(name, encoding))).encoding).toBeDefined()
  expect((await readBoard(fileWith(name, encoding), encoding)).board.tiles[1].name).toBe(name)
})

test.each([
  ['IU', 'ascii'],
  ['Rosé', 'utf8'],
  ['비', 'utf16'],
])('%s in %s needs no note', async (name, encoding) => {
  const reading = await readBoard(fileWith(name, encoding))
  expect([reading.board.tiles[1].name, told(reading)]).toEqual([name, []])
})

test('the encoding is named for JSON too, and beside a refusal', async () => {
  const json = boardToJson(boardWith(FAN_LIST.with(4, ['Æblegrød', 140])))
  expect(told(await readBoard(iconv.encode(json, 'Windows-1252')))).toEqual([readAs('Windows-1252')])
  expect(told(await readBoard(fileWith('Tårnfalk;x\r\nRosé', 'Windows-1252'))).at(-1)).toEqual(readAs('Windows-1252'))
})

test('UTF-8 with a letter of another encoding is never taken in silence', async () => {
  const bytes = Buffer.from(fanTable('Gruppe;Pris').replace('f(x)', 'f~x'))
  bytes[bytes.indexOf('~')] = 0xe6
  expect(told(await readBoard(bytes))).toContainEqual(expect.stringContaining('looks garbled'))
})

test('a letter far into a large file counts', async () => {
  const json = `${' '.repeat(1000)}{${'\n'.repeat(300_000)}${boardToJson(boardWith()).slice(1)}`
  expect((await readBoard(Buffer.from(json))).board).toEqual(boardWith())
})

test('rich text is refused, and not read as names', async () => {
  const reading = await readBoard(Buffer.from('{\\rtf1\\ansi\nBTS\\\nIVE}'))
  expect(told(reading)).toEqual([expect.stringContaining('This kind of file cannot be read')])
})
