import crypto from 'node:crypto'
import * as z from 'zod'
import { stateAfter } from '../../../engine/apply-event'
import { commandSchema } from '../../../engine/commands'
import { hex32Schema } from '../../../engine/dice/stream'
import { moveSchema } from '../../../engine/events'
import { listOf } from '../../../engine/list-schema'
import { popsSchema, seatSchema, type State, stateSchema } from '../../../engine/state'
import { gameInfoSchema } from '../../../protocol/host-messages'
import { accessSchema, identitySchema, idSchema, speedSchema, turnSecondsSchema } from '../../../protocol/room-view'

export const SAVE_FORMAT = 'k-popoly-save'
export const SAVE_ENDING = '.jsonl'
export const SAVE_VERSION = 4

const savedRoomSchema = z.object({
  id: idSchema,
  access: accessSchema,
  pin: z.string(),
  pace: speedSchema,
  turnSeconds: turnSecondsSchema,
  /** False where an import has lifted a pause that the room's file may still hold. */
  paused: z.boolean().optional(),
  calmShows: z.literal(true).optional(),
  /** It has been exported before its end, so someone may know its dice. */
  exported: z.literal(true).optional(),
  /** `device` is null for a bot. */
  players: listOf(identitySchema.extend({ device: z.string().nullable(), handovers: z.int().optional() })),
})

export const headerSchema = z.object({
  format: z.literal(SAVE_FORMAT),
  /** An older one lacks only what is optional here, so reading it is all the migration that it takes. */
  version: z
    .int()
    .min(1)
    .max(SAVE_VERSION)
    .overwrite(() => SAVE_VERSION),
  game: gameInfoSchema,
  /** Absent from a game that was begun before a win gave a card, so that counting it anew gives none. */
  dealsExtraCards: z.literal(true).optional(),
  seed: hex32Schema,
  room: savedRoomSchema,
  state: stateSchema,
})

export const moveEntrySchema = z.object({
  /** Counted from 1, so that a missing line shows. */
  move: z.int(),
  /** Null for what no seat did: the time running out, the agreement to stop, or the judging of a show. */
  by: z
    .object({
      seat: seatSchema,
      command: commandSchema,
      /** Set where a stand-in moved for a person: the pops that it found when it took over. */
      standInFound: popsSchema.optional(),
    })
    .nullable(),
  playedMs: z.number(),
  events: moveSchema,
  state: stateSchema,
})

export const roomEntrySchema = z.object({ room: savedRoomSchema })

export type RoomEntry = z.infer<typeof savedRoomSchema>
export type Header = z.infer<typeof headerSchema>
export type MoveEntry = z.infer<typeof moveEntrySchema>

export type SavedMove = Pick<MoveEntry, 'by' | 'playedMs' | 'events'>

/** All that a save holds. The states between the first and the last follow from the events. */
export interface SavedGame {
  header: Header
  room: RoomEntry
  moves: SavedMove[]
  state: State
  /** For a packed save that was cut off: how many of its last moves were lost. */
  missingMoves?: number
}

const SUM_LENGTH = 8
const LINE_START = '{"sum":"'
const ENTRY_START = '","entry":'
const ENTRY_OFFSET = LINE_START.length + SUM_LENGTH + ENTRY_START.length

/** The one-step `hash` takes half the time, but Node 18 lacks it. */
function checksum(entry: string): string {
  const hex = crypto.hash?.('sha256', entry) ?? crypto.createHash('sha256').update(entry).digest('hex')
  return hex.slice(0, SUM_LENGTH)
}

const wrap = (entry: string): string => `${LINE_START}${checksum(entry)}${ENTRY_START}${entry}}`

/** Each line carries a checksum, since a changed digit would otherwise still be a valid game. */
export function encodeLine(entry: object): string {
  return `${wrap(JSON.stringify(entry))}\n`
}

export function encodeJournal({ header, room, moves, state: lastState }: SavedGame): string {
  let { state } = header
  const lines = moves.map((saved, index) => {
    const move = index + 1
    state = move === moves.length ? lastState : stateAfter(state, saved.events)
    return encodeLine({ move, ...saved, state })
  })
  return encodeLine({ ...header, room }) + lines.join('')
}

/** The JSON text of a line's entry, or null unless the line is whole and unchanged. */
export function entryText(line: string): string | null {
  const entry = line.slice(ENTRY_OFFSET, -1)
  return wrap(entry) === line ? entry : null
}
