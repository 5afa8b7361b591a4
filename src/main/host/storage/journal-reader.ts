import { stateAfter } from '../../../engine/apply-event'
import { HOUSE_RULES } from '../../../engine/house-rules'
import { LIMITS } from '../../../protocol/limits'
import {
  entryText,
  type Header,
  headerSchema,
  moveEntrySchema,
  roomEntrySchema,
  SAVE_FORMAT,
  SAVE_VERSION,
  type SavedGame,
  type SavedMove,
} from './journal-format'
import { inflateBlock, isPacked, labelSchema, movesInCutBlock, outlineSchema, packedMoveSchema } from './packed-format'
import { atOnce, type Steps } from './slices'

export type Problem = 'damaged' | 'tooNew' | 'tooLarge'

interface Wanted {
  /** Without it the moves' checksums are checked, but the moves are left out. */
  history: boolean
  /** Sees each move before the next is read, so that a bad file costs no more than its good beginning. */
  check?(move: SavedMove, soFar: SavedGame): Problem | undefined
}

export const NEWLINE = 0x0a

/** Far above a header with the largest board. */
const LONGEST_LINE_BYTES = 1024 * 1024

class Unreadable extends Error {
  constructor(readonly problem: Problem) {
    super(problem)
  }
}

export function readJournal(bytes: Buffer, wanted: Wanted): SavedGame | Problem {
  return atOnce(reading(bytes, wanted))
}

/** Takes the state from the last whole move and replays no rule. Only a cut-off end is forgiven. */
export function* reading(bytes: Buffer, wanted: Wanted): Steps<SavedGame | Problem> {
  if (isFromNewerApp(bytes)) return 'tooNew'
  try {
    return yield* readingEntries(bytes, wanted)
  } catch (error) {
    if (error instanceof Unreadable) return error.problem
    return (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? 'tooLarge' : 'damaged'
  }
}

/** Null for what is no save. A newer app may lay its lines out differently, so this relies on two fields alone. */
export function versionOf(bytes: Buffer): number | null {
  const version = new RegExp(`"format":"${SAVE_FORMAT}","version":(\\d+)`).exec(bytes.toString('utf8', 0, 256))
  return version && Number(version[1])
}

export function isFromNewerApp(bytes: Buffer): boolean {
  return (versionOf(bytes) ?? 0) > SAVE_VERSION
}

function* readingEntries(bytes: Buffer, wanted: Wanted): Steps<SavedGame> {
  const entries = wholeEntries(bytes)
  const first = JSON.parse(yield* nextIn(entries)) as unknown
  const blocks = isPacked(bytes) ? labelSchema.parse(first).blocks : 0
  const beginning = blocks > 0 ? packedBeginning(yield* nextIn(entries)) : plainBeginning(first)
  const { saved } = beginning
  let { moves } = beginning
  let block = 1
  let unpackedLength = 0
  let lastMove: string | undefined
  for (const entry of entries) {
    yield
    if (entry === '') continue
    if (block < blocks) {
      if (!entry.startsWith(`{"block":${block++},`)) throw new Unreadable('damaged')
      const json = wanted.history ? inflateBlock(entry) : '[]'
      unpackedLength += json.length
      if (unpackedLength > LIMITS.unpackedSaveBytes) throw new Unreadable('tooLarge')
      yield* adding(JSON.parse(json) as unknown[], saved, wanted)
    } else if (entry.startsWith('{"room":')) {
      saved.room = roomEntrySchema.parse(JSON.parse(entry)).room
    } else {
      if (!entry.startsWith(`{"move":${++moves},`)) throw new Unreadable('damaged')
      lastMove = entry
      if (wanted.history) yield* adding([JSON.parse(entry)], saved, wanted)
    }
  }
  if (block < blocks) {
    if (!wanted.history) return yield* readingEntries(bytes, { history: true })
    yield* adding(movesInCutBlock(bytes.toString('utf8', bytes.lastIndexOf(NEWLINE)), block), saved, wanted)
    return cutOff(saved, moves)
  }
  if (wanted.history && saved.moves.length !== moves) throw new Unreadable('damaged')
  if (lastMove) saved.state = moveEntrySchema.parse(JSON.parse(lastMove)).state
  return saved
}

/** An empty text stands for a blank line, and for a last line that is cut off. */
function* wholeEntries(bytes: Buffer): Generator<string, undefined> {
  for (let start = 0; start < bytes.length;) {
    const lineBreak = bytes.indexOf(NEWLINE, start)
    const isEnded = lineBreak !== -1
    const end = isEnded ? lineBreak : bytes.length
    if (end - start > LONGEST_LINE_BYTES) {
      if (isEnded) throw new Unreadable('tooLarge')
      return
    }
    // Trimming lets a save pass through an editor that adds a byte order mark or carriage returns.
    const line = bytes.toString('utf8', start, end).trim()
    const entry = entryText(line)
    if (entry === null && line !== '' && isEnded) throw new Unreadable('damaged')
    yield entry ?? ''
    start = end + 1
  }
}

function* nextIn(entries: Iterator<string, undefined>): Steps<string> {
  for (let next = entries.next(); !next.done; next = entries.next()) {
    if (next.value !== '') return next.value
    yield
  }
  throw new Unreadable('damaged')
}

function* adding(moves: unknown[], saved: SavedGame, { check }: Wanted): Steps<void> {
  for (const unchecked of moves) {
    const move = packedMoveSchema.parse(unchecked)
    const problem = check?.(move, saved)
    if (problem) throw new Unreadable(problem)
    saved.moves.push(move)
    yield
  }
}

function readHeader(unchecked: unknown): Header {
  const { rules } = (unchecked as { game: { rules: object } }).game
  if (!Object.keys(rules).every((rule) => HOUSE_RULES.some((known) => known === rule))) throw new Unreadable('tooNew')
  return headerSchema.parse(unchecked)
}

function plainBeginning(first: unknown): { saved: SavedGame; moves: number } {
  const header = readHeader(first)
  return { saved: { header, room: header.room, moves: [], state: header.state }, moves: 0 }
}

function packedBeginning(firstBlock: string): { saved: SavedGame; moves: number } {
  const outline = JSON.parse(inflateBlock(firstBlock)) as { header: unknown }
  const header = readHeader(outline.header)
  const { room, state, moves } = outlineSchema.parse(outline)
  return { saved: { header, room, moves: [], state }, moves }
}

/** A packed save holds only the last state, so that of an earlier move is worked out from the events. */
function cutOff({ header, room, moves }: SavedGame, allMoves: number): SavedGame {
  const events = moves.flatMap((move) => move.events)
  const state = stateAfter(header.state, events)
  return { header, room, moves, state, missingMoves: allMoves - moves.length }
}
