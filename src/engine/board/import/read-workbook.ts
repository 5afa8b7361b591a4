import { convertBinary } from '@borgar/xlsx-convert'
import { format, isDateFormat, isPercentFormat } from 'numfmt'
import { type Problem, Unreadable } from '../check/problem'
import { type Cell, columnLetters, Converted, filledColumns, filledRows, type Table, type TableRow } from './grid'
import { IMPORT_LIMITS, TABLE_TOO_LARGE } from './limits'
import { parseDelimited, splitsInColumns } from './read-delimited'
import { untangleList } from './typed-list'
import { boundedWorkbook } from './unpack'

type Workbook = Awaited<ReturnType<typeof convertBinary>>
type Sheet = Workbook['sheets'][number]

/** What is seen when the workbook is opened: no hidden sheet, row or column. */
export async function parseWorkbook(bytes: Uint8Array): Promise<Table[]> {
  const workbook = await open(bytes)
  if (workbook.sheets.length > IMPORT_LIMITS.sheets) throw new Unreadable(TABLE_TOO_LARGE)
  const tables = workbook.sheets.filter(({ hidden }) => !hidden).map((sheet) => tableOf(sheet, workbook))
  const filled = tables.filter(({ rows }) => rows.length > 0)
  const hidesSomething = tables.length < workbook.sheets.length || tables.some(({ notes }) => notes.length > 0)
  if (filled.length === 0) throw new Unreadable({ cause: hidesSomething ? 'allHidden' : 'empty' })
  return filled
}

async function open(bytes: Uint8Array): Promise<Workbook> {
  try {
    return await convertBinary(boundedWorkbook(bytes), 'board.xlsx', { skipMerged: false })
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable({ cause: 'damagedWorkbook' })
  }
}

function tableOf(sheet: Sheet, workbook: Workbook): Table {
  const all = rowsOf(sheet, workbook)
  const hiddenColumns = filledColumns(all).filter((at) => isHidden(sheet.columns, at + 1))
  const hiddenRows = all.filter(({ number }) => isHidden(sheet.rows, number))
  const notes: Problem[] = hiddenColumns.map((at) => ({ cause: 'hiddenColumn', values: { value: columnLetters(at) } }))
  if (hiddenRows.length > 0) notes.push({ cause: 'hiddenRows', values: { count: hiddenRows.length } })
  const rows = filledRows(
    all
      .filter((row) => !hiddenRows.includes(row))
      .map(({ number, cells }) => ({
        number,
        cells: cells.map((cell, at) => (hiddenColumns.includes(at) ? '' : cell)),
      })),
  )
  return { ...(linesInOneColumn(rows) ?? { rows: untangleList(rows) }), sheet: sheet.name, notes }
}

function isHidden(spans: Sheet['rows'], number: number): boolean {
  return spans?.some(({ start, end, size }) => size === 0 && number >= start && number <= end) ?? false
}

/** A CSV file that was opened with the wrong delimiter has whole lines in its first column. */
function linesInOneColumn(rows: TableRow[]): Table | undefined {
  if (rows.some(({ cells }) => cells.length > 1)) return undefined
  const lines = Array.from({ length: rows.at(-1)?.number ?? 0 }, () => '')
  for (const { number, cells } of rows) lines[number - 1] = String(cells[0])
  const text = lines.join('\n')
  return splitsInColumns(text) ? parseDelimited(text) : undefined
}

function rowsOf(sheet: Sheet, { styles }: Workbook): TableRow[] {
  const rows = new Map<number, Cell[]>()
  for (const [address, { v: value, t: type, s: style = 0 }] of Object.entries(sheet.cells)) {
    if (value === undefined || value === null || value === '') continue
    const [, letters = '', digits] = /^([A-Z]+)(\d+)$/.exec(address) ?? []
    const [row, column] = [
      Number(digits),
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    ]
    if (!(row <= IMPORT_LIMITS.rows && column <= IMPORT_LIMITS.columns)) throw new Unreadable(TABLE_TOO_LARGE)
    const cells = rows.get(row) ?? []
    cells[column - 1] = type === 'e' ? new Converted(String(value)) : shown(value, styles?.[style]?.numberFormat)
    rows.set(row, cells)
  }
  return filledRows([...rows].sort(([a], [b]) => a - b).map(([number, cells]) => ({ number, cells })))
}

function shown(value: string | number | boolean, pattern = 'General'): Cell {
  if (typeof value === 'string') return value
  if (typeof value === 'boolean') return new Converted(String(value).toUpperCase())
  if (isDateFormat(pattern)) return new Converted(format(pattern, value))
  // The groups 100% and 007 are stored as 1 and 7.
  if (isPercentFormat(pattern) || /^00+$/.test(pattern)) return format(pattern, value)
  // A spreadsheet shows 15 digits, so a formula's 110.00000000000001 is 110.
  return Number(value.toPrecision(15))
}
