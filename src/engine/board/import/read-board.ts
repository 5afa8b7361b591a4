import { type Problem, Unreadable, type Verdict } from '../check/problem'
import { GROUP_COUNT } from '../layout'
import { standardBoard } from '../standard-board'
import type { OlderEncoding } from './encodings'
import type { Table } from './grid'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from './limits'
import { parseDelimited } from './read-delimited'
import { looksLikeJson, readJson } from './read-json'
import { guessGroups, readTable } from './read-table'

const ZIP_MARK = [0x50, 0x4b, 0x03, 0x04]
const RICH_TEXT_MARK = '{\\rtf'
/** What a chat puts around copied text: code fences, and the rule under a table's header. */
const WRAPPING = /^```\w* *$|^\|[-:| ]+$/gm

/**
 * JSON is a whole board, and in a zip it can have pictures, by tile.
 * A table gives only the groups, and comes with all its sheets, the one that was read first.
 */
export type Reading = Verdict & { tables?: Table[]; encoding?: OlderEncoding; pictures?: Map<number, Uint8Array> }

/** Reads a file's bytes or pasted text. The content decides the format, whatever the file is called. */
export async function readBoard(input: Uint8Array | string, encoding?: OlderEncoding): Promise<Reading> {
  try {
    if (input.length > MAX_FILE_BYTES) throw new Unreadable(FILE_TOO_LARGE)
    if (typeof input === 'string') return readText(input)
    if (ZIP_MARK.some((byte, at) => input[at] !== byte)) return await readTextFile(input, encoding)
    const { readPack } = await import('./read-pack')
    const pack = readPack(input)
    if (pack) return { ...readText(pack.text), pictures: pack.pictures }
    const { parseWorkbook } = await import('./read-workbook')
    return readTables(await parseWorkbook(input))
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, problems: [error.problem] }
    throw error
  }
}

async function readTextFile(bytes: Uint8Array, chosen?: OlderEncoding): Promise<Reading> {
  const { decodeText } = await import('./decode-text')
  const decoded = decodeText(bytes, chosen)
  if (!decoded || decoded.text.startsWith(RICH_TEXT_MARK)) throw new Unreadable({ cause: 'unknownFormat' })
  const { text, encoding } = decoded
  const reading = readText(text)
  if (!encoding) return reading
  const note: Problem = { cause: 'olderEncoding', values: { value: encoding } }
  if (reading.ok) return { ...reading, encoding, warnings: [note, ...reading.warnings] }
  return { ...reading, encoding, problems: [...reading.problems, note] }
}

function readText(given: string): Reading {
  const text = given
    .replace(/\ufeff/g, '')
    .replace(/\r+\n?/g, (ending) => (ending.endsWith('\n') ? '\n' : '\n'.repeat(ending.length)))
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(WRAPPING, '')
  return looksLikeJson(text) ? readJson(text) : readTables([parseDelimited(text)])
}

/** Reads the sheet that holds the groups, wherever it is among the sheets. */
function readTables(tables: Table[]): Reading {
  const sheets = tables
    .filter(({ rows }) => rows.length > 0)
    .map((table) => ({ table, verdict: readTable(table, standardBoard()) }))
    .map((sheet) => ({ ...sheet, promise: promiseOf(sheet.table, sheet.verdict) }))
    .sort((a, b) => b.promise - a.promise)
  const [best, rival] = sheets
  if (!best) throw new Unreadable({ cause: 'empty' })
  const { table, verdict } = best
  const read = { tables: sheets.map((sheet) => sheet.table) }
  if (!verdict.ok || !rival?.promise) return { ...verdict, ...read }
  const named: Problem = { cause: 'guessedSheet', values: { value: table.sheet ?? '' } }
  return { ...verdict, ...read, warnings: [named, ...verdict.warnings] }
}

/** Any sheet with text could be a list of names, so prices count for more than a clean reading. A cover sheet gets 0. */
function promiseOf(table: Table, verdict: Verdict): number {
  const { columns, header, rows } = guessGroups(table)
  const priced = columns.name !== undefined && columns.price !== undefined && rows.length >= GROUP_COUNT / 2
  return (priced ? 4 : 0) + (verdict.ok ? 2 : 0) + (header || rows.length >= GROUP_COUNT / 2 ? 1 : 0)
}
