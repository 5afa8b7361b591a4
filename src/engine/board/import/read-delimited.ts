import { CsvError, type Options, parse } from 'csv-parse/browser/esm/sync'
import { Unreadable } from '../check/problem'
import { readNumber } from '../check/typed-number'
import { filledCells, filledRows, mostly, type Table, type TableRow } from './grid'
import { isFullHeader } from './headers'
import { IMPORT_LIMITS, TABLE_TOO_LARGE } from './limits'
import { untangleList } from './typed-list'

/** Commas come late, since they also stand inside prices and names. */
const DELIMITERS = ['\t', ';', ',', '|']
const SAMPLE_LENGTH = 16_384
const WIDE_GAP = /([\p{L}\d)]) {3,}(?=[\p{L}\d(])/gu
const SEPARATOR_LINE = /^"?sep=(.)"?[;,\t ]*$/im

/** Reads CSV, TSV and pasted cells. */
export function parseDelimited(given: string): Table {
  const named = SEPARATOR_LINE.exec(given.slice(0, 16))
  const text = withoutEmptyEnd(named?.index === 0 ? given.slice(named[0].length) : given)
  const delimiter = (named?.index === 0 && named[1]) || findDelimiter(text)
  if (!delimiter && isLinedUp(text)) return tableOf(text.replace(WIDE_GAP, '$1\t'), '\t')
  return tableOf(text, delimiter || strayDelimiter(text))
}

function tableOf(text: string, delimiter: string): Table {
  return { rows: untangleList(parseRows(text, delimiter)), delimiter, notes: [] }
}

/** In a note or a chat, columns are made with the space bar. */
function isLinedUp(text: string): boolean {
  return mostly(text.slice(0, SAMPLE_LENGTH).split('\n').filter(Boolean), (line) => line.search(WIDE_GAP) >= 0)
}

export function splitsInColumns(text: string): boolean {
  return findDelimiter(text) !== undefined
}

/** A spreadsheet may write thousands of empty rows after the last real one. */
function withoutEmptyEnd(text: string): string {
  let end = text.length
  while (end > 0 && '\n\t ;,'.includes(text.charAt(end - 1))) end--
  return text.slice(0, end)
}

/** Nothing for a list of one column. */
function findDelimiter(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH)
  // In a column of prices, the commas of 1,200 and 60,00 part nothing.
  const lines = sample.split('\n').filter(Boolean)
  if (mostly(lines, (line) => !line.includes('\t') && readNumber(line) !== null)) return undefined
  const trials = DELIMITERS.filter((delimiter) => delimiter !== '\t' || tabsPartCells(sample)).map((delimiter) => {
    const parsed = records(sample, { delimiter, skip_records_with_error: true })
    const rows = filledRows(parsed)
    const priced = rows.filter((row) => filledCells(row).length > 1 && row.cells.some((c) => readNumber(c) !== null))
    const widest = Math.max(0, ...rows.map((row) => row.cells.length))
    const splits = mostly(parsed, ({ cells }) => cells.length > 1) || widest > rows.length * 2
    return {
      delimiter,
      headed: rows.some(isFullHeader),
      priced: priced.length > rows.length / 4 ? priced.length : 0,
      splits,
    }
  })
  const most = Math.max(...trials.map(({ priced }) => priced))
  const found =
    trials.find(({ headed }) => headed) ??
    trials.find(({ priced }) => priced > most / 2) ??
    trials.find(({ splits }) => splits)
  return found?.delimiter
}

/** Tabs that only line up the columns after another delimiter are stray space. */
function tabsPartCells(text: string): boolean {
  return /(^|[^;,\t ]) *\t+ *[^;,\t \n]/.test(text)
}

/** In a list of names a few rows may have a remark beside them. A comma is more likely part of the name. */
function strayDelimiter(text: string): string {
  return tabsPartCells(text.slice(0, SAMPLE_LENGTH)) ? '\t' : ';'
}

function parseRows(text: string, delimiter: string): TableRow[] {
  let failedAt = 0
  // Spaces around a quoted cell are dropped. If that fails, the quotes belong to a name, as in `"Weird" Al`.
  for (const trim of [true, false]) {
    try {
      const rows = records(text, { delimiter, ltrim: true, rtrim: trim })
      if (rows.length > IMPORT_LIMITS.rows || rows.some(({ cells }) => cells.length > IMPORT_LIMITS.columns)) {
        throw new Unreadable(TABLE_TOO_LARGE)
      }
      return filledRows(rows)
    } catch (error) {
      if (!(error instanceof CsvError)) throw error
      failedAt = Number(error.records) + Number(error.empty_lines) + 1
    }
  }
  throw new Unreadable({ cause: 'openQuote', row: failedAt })
}

function records(text: string, options: Options): TableRow[] {
  const rows: TableRow[] = []
  parse(text, {
    ...options,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    to: IMPORT_LIMITS.rows + 1,
    on_record: (cells, { records, empty_lines }) => {
      rows.push({ number: records + empty_lines, cells })
      return cells
    },
  })
  return rows
}
