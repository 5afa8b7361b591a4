import { type Board, BOARD_LIMITS, type Group } from '../board'
import { FieldReader } from '../check/field-reader'
import type { Problem } from '../check/problem'
import { readNumber } from '../check/typed-number'
import { warningsFor } from '../check/warnings'
import { groupsOf, withGroups } from '../groups'
import { isErrorText, looksConverted, unguardName } from '../spreadsheet-text'
import type { Columns } from './find-columns'
import { type Cell, cellAt, Converted, isGap, type TableRow } from './grid'

/** What a row says of its group. */
export type GroupChange = Partial<Omit<Group, 'kind'>>

/** The part of a table that is to be read: guessed, or chosen in the preview. */
export interface Selection {
  columns: Columns
  rows: TableRow[]
  header?: TableRow
  delimiter?: string
}

export interface ReadGroup {
  change: GroupChange
  problems: Problem[]
}

export function readGroups(selection: Selection): ReadGroup[] {
  return selection.rows.map((row) => {
    if (isGap(row)) return { change: {}, problems: [] }
    const reader = new FieldReader()
    const change = readRow(reader, withWholePrice(reader, row, selection), selection)
    return { change, problems: reader.problems.map((problem) => ({ ...problem, row: row.number })) }
  })
}

/** The groups take the changes in order. The warnings are about those alone, each with its row. */
export function changeGroups(base: Board, changes: GroupChange[], rows: TableRow[] = []) {
  const places = groupsOf(base)
  const groups = places.map(({ group }, place) => ({ ...group, ...changes[place] }))
  const board: Board = { ...base, tiles: withGroups(base.tiles, groups) }
  const warnings = warningsFor(board).flatMap((warning) => {
    const at = places.findIndex(({ tile }) => tile === warning.path?.[1])
    return String(warning.path?.[2]) in (changes[at] ?? {}) ? [{ ...warning, row: rows[at]?.number }] : []
  })
  return { board, warnings }
}

/**
 * A change for every group, from those that begin at `firstPlace`. A name that they bring is not also left on its old
 * tile, which gets one of the names that were replaced. `swaps` counts those tiles.
 */
export function spreadOver(base: Board, given: GroupChange[], firstPlace: number) {
  const places = groupsOf(base).map(({ group }, place) => ({
    old: group.name,
    change: given[place - firstPlace] ?? {},
  }))
  const isBrought = (name: string) => given.some((change) => change.name?.toLowerCase() === name.toLowerCase())
  const replaced = places.filter(({ old, change }) => change.name && !isBrought(old)).map(({ old }) => old)
  let swaps = 0
  const changes = places.map(({ old, change }) =>
    !change.name && isBrought(old) && swaps < replaced.length ? { ...change, name: replaced[swaps++] } : change,
  )
  return { changes, swaps }
}

function readRow(reader: FieldReader, row: TableRow, { columns, delimiter }: Selection): GroupChange {
  const [price, colour] = [cellAt(row, columns.price), String(cellAt(row, columns.colour))]
  const read = {
    name: columns.name === undefined ? null : readName(reader, cellAt(row, columns.name), delimiter !== undefined),
    price:
      columns.price === undefined ? null : reader.pops(price instanceof Converted ? String(price) : price, ['price']),
    colour: colour === '' ? null : reader.colour(colour, ['colour']),
  }
  return Object.fromEntries(Object.entries(read).filter(([, value]) => value !== null))
}

/** 1415 is still 1415, but nobody can tell whether two in the afternoon was typed as 2PM. */
function readName(reader: FieldReader, cell: Cell, fromText: boolean): string | null {
  const text = String(cell)
  const converted =
    typeof cell === 'string' ? (fromText ? looksConverted : isErrorText)(text) : !Number.isSafeInteger(cell)
  if (converted) return reader.refuse(['name'], 'convertedName', { value: text })
  return reader.text(unguardName(text), ['name'], BOARD_LIMITS.groupName)
}

/** Between commas, `BTS,1,200` falls into three cells. Taking 1 for the price would be a silent misreading. */
function withWholePrice(reader: FieldReader, row: TableRow, { columns, rows, header, delimiter }: Selection): TableRow {
  const { name, price } = columns
  if (delimiter !== ',' || price === undefined) return row
  const [whole, rest] = [String(cellAt(row, price)), String(cellAt(row, price + 1))]
  if (!/^\d{1,3}(?!\d)/.test(rest) || readNumber(`${whole},${rest}`) === null) return row
  // In a row of the usual width the next cell is its own, unless it alone looks like thousands or like ,00.
  const numbersBeside = rows.filter((other) => readNumber(cellAt(other, price + 1)) !== null).length
  const ownCell = name === price + 1 || numbersBeside > rows.length / 2 || !/^(00|\d{3})/.test(rest)
  if (ownCell && row.cells.length <= (header ?? rows[0] ?? row).cells.length) return row
  // `60,00` is 60 either way.
  if (!/^00?(?!\d|\.)/.test(rest)) reader.refuse(['price'], 'splitPrice', { value: `${whole},${rest}` })
  return { ...row, cells: row.cells.filter((_, column) => column !== price + 1) }
}
