import type { Board } from '../../engine/board/board'
import { describeProblems } from '../../engine/board/check/describe-problem'
import texts from '../../engine/board/check/texts/en.json'
import type { OlderEncoding } from '../../engine/board/import/encodings'
import { MAX_FILE_BYTES } from '../../engine/board/import/limits'
import { readBoard } from '../../engine/board/import/read-board'
import { readInputFile } from './read-input'
import { UsageError } from './usage-error'

const ENGLISH = { texts, locale: 'en' }

/** Reads a board as the app's import does. Warnings go to standard error. */
export async function readBoardFile(path: string, encoding?: OlderEncoding): Promise<Board> {
  const reading = await readBoard(readInputFile(path, MAX_FILE_BYTES), encoding)
  if (!reading.ok) {
    throw new UsageError(
      [`${path} cannot be used as a board.`, ...describeProblems(reading.problems, ENGLISH)].join('\n  '),
    )
  }
  for (const warning of describeProblems(reading.warnings, ENGLISH)) console.error(`k-popoly: warning: ${warning}`)
  if (reading.pictures?.size) console.error('k-popoly: warning: The pictures are left out. The app imports them.')
  return reading.board
}
