import type { Board } from '../board'
import type { Problem, Verdict } from '../check/problem'
import { quoted } from '../check/typed-text'
import { readNumber } from '../check/typed-number'
import { GROUP_COUNT } from '../layout'
import { findColumns } from './find-columns'
import { cellAt, filledCells, filledColumns, isGap, type Table, type TableRow } from './grid'
import { groupRows } from './group-rows'
import { columnsHeaded, type Field, findHeader, isFullHeader } from './headers'
import { changeGroups, readGroups, type Selection } from './read-groups'

/** The likeliest way to read a table. With doubts it is only a suggestion. */
export interface Guess extends Selection {
  notes: Problem[]
  doubts: Problem[]
}

/** `field` says what a table of one column holds, as when it is pasted into that field, unless its header says else. */
export function guessGroups(table: Table, field?: Field): Guess {
  const filled = table.rows.filter((row) => !isGap(row))
  const header = findHeader(filled)
  const body = header ? rowsUnder(header, filled) : filled
  const [only, ...more] = filledColumns(table.rows)
  const headedOtherwise = header && field && columnsHeaded(header, field).length === 0
  const known =
    field && more.length === 0 && !headedOtherwise ? { columns: { [field]: only }, notes: [], doubts: [] } : undefined
  const { columns, notes, doubts } = known ?? findColumns(header, body)
  const groups = groupRows(body, columns, header !== undefined)
  return {
    columns,
    rows: [...groups.rows, ...table.rows.filter(isGap)].sort((a, b) => a.number - b.number),
    header,
    delimiter: table.delimiter,
    notes: [...table.notes, ...notesAbove(header, table.rows), ...notes, ...groups.notes],
    doubts: [...doubts, ...groups.doubts],
  }
}

/** Puts a table's 22 groups on the group tiles of `base`, in order. What the table does not give stays as it is. */
export function readTable(table: Table, base: Board): Verdict {
  const guess = guessGroups(table)
  const doubt = doubtAbout(guess)
  if (doubt) return { ok: false, problems: [doubt, ...table.notes] }
  const groups = readGroups(guess)
  const problems = groups.flatMap((group) => group.problems)
  if (problems.length > 0) return { ok: false, problems }
  const changes = groups.map(({ change }) => change)
  const { board, warnings } = changeGroups(base, changes, guess.rows)
  return { ok: true, board, warnings: [...guess.notes, ...warnings] }
}

/** A table copied from several pages repeats its header. */
function rowsUnder(header: TableRow, rows: TableRow[]): TableRow[] {
  const repeats = (row: TableRow) =>
    (isFullHeader(row) && row.cells.every((cell) => readNumber(cell) === null)) ||
    row.cells.join() === header.cells.join()
  return rows.slice(rows.indexOf(header) + 1).filter((row) => !repeats(row))
}

/** Above a header of one word, a title cannot be told from a group. */
function notesAbove(header: TableRow | undefined, rows: TableRow[]): Problem[] {
  if (!header || filledCells(header).length > 1) return []
  const above = rows.slice(0, rows.indexOf(header))
  return above.map((row) => ({ cause: 'skippedRow', row: row.number, values: { value: String(filledCells(row)[0]) } }))
}

/** Why the table cannot be taken without asking. With `anyCount`, it need not fill the board. */
export function doubtAbout(guess: Guess, anyCount = false): Problem | undefined {
  return guess.doubts[0] ?? (anyCount ? undefined : wrongCount(guess))
}

function wrongCount({ rows, header, columns }: Selection): Problem | undefined {
  const values = { count: rows.length, expected: GROUP_COUNT }
  if (rows.length === GROUP_COUNT) return undefined
  if (rows.length < GROUP_COUNT) return { cause: 'tooFewGroups', row: (rows.at(-1) ?? header)?.number, values }
  // A stray row without a price is a likelier culprit than the last one.
  const strays = rows.filter((row) => columns.price !== undefined && readNumber(cellAt(row, columns.price)) === null)
  const [stray] = strays
  if (!stray || rows.length - strays.length > GROUP_COUNT) {
    return { cause: 'tooManyGroups', row: rows[GROUP_COUNT]?.number, values }
  }
  const value = quoted(String(cellAt(stray, columns.price)))
  return { cause: value ? 'notANumber' : 'missing', path: ['price'], row: stray.number, values: { value } }
}
