import type { Move } from '../../../engine/events'
import type { State } from '../../../engine/state'
import type { Unreadable } from '../../../protocol/host-messages'
import {
  entryText,
  type Header,
  headerSchema,
  moveEntrySchema,
  roomEntrySchema,
  SAVE_FORMAT,
  SAVE_VERSION,
  type SavedRoom,
} from './journal-format'

export interface SavedGame {
  header: Header
  room: SavedRoom
  state: State
  prompt: number
  playedMs: number
  /** Empty unless the history was asked for. */
  moves: Move[]
  /** Where the last whole line ends, not counting its line break. */
  wholeBytes: number
}

type Problem = Unreadable['problem']

const NEWLINE = 0x0a

/** Takes the state from the last whole move and replays nothing. Only a cut-off last line is forgiven. */
export function readJournal(bytes: Buffer, { history }: { history: boolean }): SavedGame | Problem {
  if (isFromNewerApp(bytes)) return 'tooNew'
  const lines = wholeEntries(bytes)
  if (!lines) return 'damaged'
  try {
    const [first = '', ...rest] = lines.entries
    const header = headerSchema.parse(JSON.parse(first))
    const isRoomEntry = (entry: string): boolean => entry.startsWith('{"room":')
    const lastRoom = rest.findLast(isRoomEntry)
    const room = lastRoom ? roomEntrySchema.parse(JSON.parse(lastRoom)).room : header.room
    const moveEntries = rest.filter((entry) => !isRoomEntry(entry))
    if (!moveEntries.every((entry, index) => entry.startsWith(`{"move":${index + 1},`))) return 'damaged'
    const parsed = (history ? moveEntries : moveEntries.slice(-1)).map((entry) =>
      moveEntrySchema.parse(JSON.parse(entry)),
    )
    const { state, prompt, playedMs } = parsed.at(-1) ?? { state: header.state, prompt: 0, playedMs: 0 }
    const moves = history ? parsed.map(({ events }) => events) : []
    return { header, room, state, prompt, playedMs, moves, wholeBytes: lines.wholeBytes }
  } catch {
    return 'damaged'
  }
}

/** A newer app may lay its lines out differently, so this relies on nothing but the two first fields. */
function isFromNewerApp(bytes: Buffer): boolean {
  const version = new RegExp(`"format":"${SAVE_FORMAT}","version":(\\d+)`).exec(bytes.toString('utf8', 0, 256))
  return Number(version?.[1]) > SAVE_VERSION
}

function wholeEntries(bytes: Buffer): { entries: string[]; wholeBytes: number } | null {
  const entries: string[] = []
  let wholeBytes = 0
  for (let start = 0; start < bytes.length;) {
    const lineBreak = bytes.indexOf(NEWLINE, start)
    const end = lineBreak === -1 ? bytes.length : lineBreak
    // Trimming lets a save pass through an editor that adds a byte order mark or carriage returns.
    const line = bytes.toString('utf8', start, end).trim()
    const entry = entryText(line)
    if (entry !== null) {
      entries.push(entry)
      wholeBytes = end
    } else if (line !== '' && lineBreak !== -1) {
      return null
    }
    start = end + 1
  }
  return { entries, wholeBytes }
}
