import type { Problem } from '../check/problem'
import { tidyText } from '../check/typed-text'

/** A date, a time, a truth value or an error in a workbook. What was typed to get it is lost. */
export class Converted {
  constructor(private readonly shown: string) {}

  toString(): string {
    return this.shown
  }
}

export type Cell = string | number | Converted

export interface TableRow {
  /** As a spreadsheet numbers it, from 1 and counting empty rows. */
  number: number
  cells: Cell[]
  /** A line without a bullet or a number, in a list where the others have one. */
  unmarked?: boolean
  /** Only a space parted its name from a number that is an unlikely price. */
  mayBeAllName?: boolean
}

/** A sheet, a delimited file or a paste, before anything is made of it. */
export interface Table {
  rows: TableRow[]
  sheet?: string
  /** What parted the cells of a text. There, unlike in a workbook, only its looks tell a time from a name. */
  delimiter?: string
  /** What was left out on the way. */
  notes: Problem[]
}

/** The rows that have something in them, with their text tidied. */
export function filledRows(rows: readonly { number: number; cells: readonly (Cell | undefined)[] }[]): TableRow[] {
  return rows.flatMap(({ number, cells: given }) => {
    const cells = Array.from(given, (cell) => (typeof cell === 'string' ? tidyText(cell) : (cell ?? '')))
    while (cells.at(-1) === '') cells.pop()
    return cells.length > 0 ? [{ number, cells }] : []
  })
}

/** A blank cell in a pasted column. No other table has rows without cells. */
export function isGap(row: TableRow): boolean {
  return row.cells.length === 0
}

export function cellAt(row: TableRow | undefined, column: number | undefined): Cell {
  return (column === undefined ? undefined : row?.cells[column]) ?? ''
}

export function filledCells(row: TableRow): Cell[] {
  return row.cells.filter((cell) => cell !== '')
}

/** The numbers of the columns that have something in them. */
export function filledColumns(rows: readonly TableRow[]): number[] {
  const width = Math.max(0, ...rows.map((row) => row.cells.length))
  return Array.from({ length: width }, (_, at) => at).filter((at) => rows.some((row) => cellAt(row, at) !== ''))
}

export function mostly<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return items.filter(test).length > items.length / 2
}

/** A, B, ... Z, AA, as in a spreadsheet. */
export function columnLetters(column: number): string {
  return (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))
}
