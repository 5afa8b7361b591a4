import fs from 'node:fs'
import { sameData } from '../../../engine/record/same-data'
import { SAVE_VERSION, type SavedGame } from './journal-format'
import type { FileStamp } from './journal'
import { NEWLINE, type Problem, reading, versionOf } from './journal-reader'
import { isPacked, packing } from './packed-format'
import { inSlices, type Steps } from './slices'
import { writeWhole } from './write-whole'

export interface SaveFile {
  saved: SavedGame
  bytes: Buffer
  /** From before it was read, so that a change meanwhile shows. */
  stats: fs.Stats
}

export async function readSaveFile(path: string, wanted: { history: boolean }): Promise<SaveFile | Problem> {
  const stats = await fs.promises.stat(path)
  const bytes = await fs.promises.readFile(path)
  const saved = await inSlices(reading(bytes, wanted))
  return typeof saved === 'string' ? saved : { saved, bytes, stats }
}

export function stampOf({ saved, bytes, stats: { ino } }: SaveFile): FileStamp {
  const isWhole = bytes.at(-1) === NEWLINE && saved.missingMoves === undefined
  return { ino, size: bytes.length, takesLines: isWhole && versionOf(bytes) === SAVE_VERSION }
}

/** True of a packed save that no line has been added to. One that was imported and then played on has some. */
export function isWhollyPacked(bytes: Buffer): boolean {
  const lastLine = bytes.lastIndexOf(NEWLINE, -2) + 1
  return isPacked(bytes) && bytes.toString('utf8', lastLine, lastLine + 64).includes('{"block":')
}

/** Gives only bytes that have been read back as the same game. */
export async function packChecked(saved: SavedGame, savedAt: number): Promise<Buffer | 'tooLarge'> {
  const packed = await inSlices(packing(saved, savedAt))
  const back = await inSlices(reading(packed, { history: true }))
  if (back === 'tooLarge') return back
  if (typeof back === 'string' || !(await inSlices(comparing(saved, back)))) throw new Error('It reads back otherwise')
  return packed
}

/** Call it with the file's lock. The save keeps its name and its time, and changes in one rename. */
export async function packSaveFile(path: string): Promise<void> {
  const file = await readSaveFile(path, { history: true })
  if (typeof file === 'string' || !file.saved.state.outcome || isWhollyPacked(file.bytes)) return
  const savedAt = file.stats.mtimeMs
  const packed = await packChecked(file.saved, savedAt)
  if (packed !== 'tooLarge') writeWhole(path, packed, { over: file.stats, savedAt })
}

function* comparing(one: SavedGame, other: SavedGame): Steps<boolean> {
  const outlineOf = ({ header, room, state, moves }: SavedGame) => [header, room, state, moves.length]
  if (!sameData(outlineOf(one), outlineOf(other))) return false
  for (const [index, move] of one.moves.entries()) {
    if (!sameData(move, other.moves[index])) return false
    yield
  }
  return true
}
