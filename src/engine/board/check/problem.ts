import type { Board } from '../board'
import type english from './texts/en.json'

export type ProblemTexts = typeof english
export type Cause = keyof ProblemTexts['cause']

/** Where a value lies in a board, such as `['tiles', 4, 'price']`. */
export type Path = readonly (string | number)[]

/** A fault or a warning as data, so that each screen and the command line can word it. */
export interface Problem {
  cause: Cause
  values?: Record<string, string | number>
  path?: Path
  /** The row of a table, as a spreadsheet numbers it. */
  row?: number
  /** The line of a JSON file. */
  line?: number
}

export type Verdict = { ok: true; board: Board; warnings: Problem[] } | { ok: false; problems: Problem[] }

/** Ends the reading of a file at a problem that nothing can be read past. It never leaves `readBoard`. */
export class Unreadable extends Error {
  constructor(readonly problem: Problem) {
    super(problem.cause)
  }
}
