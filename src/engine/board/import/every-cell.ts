import { GROUP_COUNT } from '../layout'
import { describeColumns } from './column-kinds'
import { type Cell, cellAt, filledCells, filledColumns, filledRows, type Table } from './grid'
import { guessGroups } from './read-table'
import { namesInSentence, untangleList } from './typed-list'

/** A table has one group a row. Names that only share lines or stand side by side have one in every cell. */
export const CELL_ORDERS = ['oneARow', 'byRow', 'byColumn'] as const
export type CellOrder = (typeof CELL_ORDERS)[number]

export function inOrder(table: Table, order: CellOrder): Table {
  if (order === 'oneARow') return table
  const ranks = describeColumns(table.rows).flatMap(({ at, kind }) => (kind === 'numbering' ? [at] : []))
  const columns = filledColumns(table.rows).filter((at) => !ranks.includes(at))
  const namesOf = (cells: Cell[]) => cells.flatMap((cell) => namesIn(cell, table)).filter((name) => String(name).trim())
  const names =
    order === 'byRow'
      ? table.rows.flatMap((row) => namesInSentence(namesOf(columns.map((at) => cellAt(row, at)))))
      : columns.flatMap((at) => namesOf(table.rows.map((row) => cellAt(row, at))))
  return { ...table, rows: untangleList(filledRows(names.map((name, at) => ({ number: at + 1, cells: [name] })))) }
}

/** Where commas parted the cells, one that is left was quoted, and so belongs to its name. */
function namesIn(cell: Cell, { delimiter }: Table): Cell[] {
  return typeof cell === 'string' && delimiter !== ',' ? cell.split(',') : [cell]
}

/** Not a table whose rows have a price each. */
export function mayHaveSeveralARow(table: Table): boolean {
  const { columns, rows } = guessGroups(table)
  if (columns.price !== undefined && rows.length > 2) return false
  return table.rows.some((row) => filledCells(row).flatMap((cell) => namesIn(cell, table)).length > 1)
}

/** Too few rows of nothing but different texts are all names. People type along a line, but fill a sheet downwards. */
export function likelyOrder(table: Table): CellOrder {
  const { header, columns, rows } = guessGroups(table)
  const cells = rows.flatMap(filledCells)
  const isTable = header !== undefined || columns.price !== undefined || columns.colour !== undefined
  const hasNumbers = describeColumns(rows).some(({ kind, full }) => kind === 'numbers' && full)
  if (isTable || hasNumbers || rows.length >= GROUP_COUNT || !mayHaveSeveralARow(table)) return 'oneARow'
  if (cells.length > 0 && new Set(cells).size <= cells.length * 0.9) return 'oneARow'
  return table.delimiter === ',' || filledColumns(rows).length === 1 ? 'byRow' : 'byColumn'
}
