import type { Problem } from '../check/problem'
import { readNumber } from '../check/typed-number'
import { GROUP_COUNT } from '../layout'
import { looksLikeTotal } from '../spreadsheet-text'
import type { Columns } from './find-columns'
import { cellAt, filledCells, type TableRow } from './grid'

const REMARK = /^(#+|\/\/) |.:$/
/** What people call a list of groups, or a part of one. */
const HEADING =
  /\b(top ?\d+|k-?pop|favou?rit\w*|yndlings\w*|list|\w*liste|biases|ranking|\d(st|nd|rd|th|\.) gen\w*)\b|(groups|grupper)$/i

export interface GroupRows {
  rows: TableRow[]
  notes: Problem[]
  /** A row that may or may not be a group, where that decides whether there are enough. */
  doubts: Problem[]
}

interface Layout {
  columns: Columns
  headed: boolean
}

interface Skip {
  row: TableRow
  /** What to ask if the board would be full with this row. */
  doubt?: 'titleOrGroup' | 'totalOrGroup' | 'noteOrGroup'
}

type Step = (rows: readonly TableRow[], layout: Layout) => Skip[]

/** Each sees what the earlier ones left: a total is last once the footnotes are gone, and titles go by the count. */
const STEPS: Step[] = [footnotes, remarks, closingTotals, surplusTotals, unitRow, titles, outliers]

/** The rows that are groups, without the titles above them and the totals and notes below. */
export function groupRows(body: TableRow[], columns: Columns, headed: boolean): GroupRows {
  const { name, price, colour } = columns
  const rows = body.filter((row) => [name, price].some((at) => cellAt(row, at ?? name ?? price ?? colour) !== ''))
  const found: GroupRows = { rows, notes: [], doubts: [] }
  for (const step of STEPS) {
    for (const { row, doubt } of step(rows, { columns, headed })) {
      const values = { value: labelOf(row, columns), count: GROUP_COUNT - 1, expected: GROUP_COUNT }
      if (doubt && rows.length === GROUP_COUNT) found.doubts.push({ cause: doubt, row: row.number, values })
      else found.notes.push({ cause: 'skippedRow', row: row.number, values })
      rows.splice(rows.indexOf(row), 1)
    }
  }
  for (const row of rows.filter(({ mayBeAllName }) => mayBeAllName)) {
    found.doubts.push({ cause: 'nameOrPrice', row: row.number, values: { value: row.cells.join(' ') } })
  }
  found.notes.sort((a, b) => (a.row ?? 0) - (b.row ?? 0))
  return found
}

const priceOf = (row: TableRow, { price }: Columns) => readNumber(cellAt(row, price))
const labelOf = (row: TableRow, { name }: Columns) => String(cellAt(row, name) || filledCells(row)[0])

/** A gap sets a footnote apart from a group that lacks its price. */
function footnotes(rows: readonly TableRow[], { columns }: Layout): Skip[] {
  const lastPriced = rows.findLastIndex((row) => priceOf(row, columns) !== null)
  if (lastPriced + 1 < GROUP_COUNT || !gapAfter(rows, lastPriced)) return []
  return rows.slice(lastPriced + 1).map((row) => ({ row }))
}

function remarks(rows: readonly TableRow[], { columns }: Layout): Skip[] {
  const isRemark = (row: TableRow) => row.unmarked || [REMARK, HEADING].some((kind) => kind.test(labelOf(row, columns)))
  return rows
    .filter((row) => priceOf(row, columns) === null && !looksLikeTotal(labelOf(row, columns)) && isRemark(row))
    .map((row) => ({ row, doubt: 'noteOrGroup' }))
}

function closingTotals(rows: readonly TableRow[], { columns }: Layout): Skip[] {
  const sumAbove = (at: number) => rows.slice(0, at).reduce((sum, row) => sum + (priceOf(row, columns) ?? 0), 0)
  const lastGroup = rows.findLastIndex(
    (row, at) => !looksLikeTotal(labelOf(row, columns)) && (at < 3 || priceOf(row, columns) !== sumAbove(at)),
  )
  return rows
    .slice(lastGroup + 1)
    .reverse()
    .map((row) => ({ row, doubt: 'totalOrGroup' }))
}

/** Higher up it may be a group's name, unless there are too many. */
function surplusTotals(rows: readonly TableRow[], { columns }: Layout): Skip[] {
  const totals = rows.filter((row) => looksLikeTotal(labelOf(row, columns)))
  return totals.slice(0, Math.max(0, rows.length - GROUP_COUNT)).map((row) => ({ row }))
}

/** A header may run over two rows, with the unit in the second. */
function unitRow(rows: readonly TableRow[], { columns }: Layout): Skip[] {
  const [row] = rows
  if (!row || columns.price === undefined || rows.length <= GROUP_COUNT) return []
  return priceOf(row, columns) === null && cellAt(row, columns.name) === '' ? [{ row }] : []
}

function titles(rows: readonly TableRow[], { columns, headed }: Layout): Skip[] {
  if (headed || columns.price === undefined) return []
  const mistyped = (row: TableRow, at: number) =>
    cellAt(row, columns.price) !== '' && (rows.length - at <= GROUP_COUNT || columns.name === undefined)
  const firstGroup = rows.findIndex((row, at) => priceOf(row, columns) !== null || mistyped(row, at))
  return rows.slice(0, firstGroup < 0 ? rows.length : firstGroup).map((row) => ({ row, doubt: 'titleOrGroup' }))
}

/** With no price to tell them by, a title or a footnote is a lone cell that stands apart from the names. */
function outliers(rows: readonly TableRow[], { columns, headed }: Layout): Skip[] {
  const [first, last] = [rows[0], rows.at(-1)]
  if (!first || !last || columns.price !== undefined || columns.name === undefined) return []
  const title: Skip[] = !headed && standsApart(first, rows, 0) ? [{ row: first, doubt: 'noteOrGroup' }] : []
  const rest = rows.slice(title.length)
  return rest.length > GROUP_COUNT && standsApart(last, rest, rest.length - 2) ? [...title, { row: last }] : title
}

function standsApart(row: TableRow, rows: readonly TableRow[], gapAt: number): boolean {
  const others = rows.filter((other) => other !== row)
  if (filledCells(row).length > 1 || others.length < 3) return false
  const unbroken = others.every((_, at) => !gapAfter(others, at))
  return (unbroken && gapAfter(rows, gapAt)) || others.every((other) => filledCells(other).length > 1)
}

function gapAfter(rows: readonly TableRow[], at: number): boolean {
  return (rows[at + 1]?.number ?? 0) > (rows[at]?.number ?? Infinity) + 1
}
