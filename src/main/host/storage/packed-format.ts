// A packed save is lines with checksums, as a journal is: a label, and then blocks of deflated JSON in base 64.
// The first block holds all but the moves, and the others the moves without the state after each.
// A game that goes on adds ordinary lines behind the blocks.
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib'
import * as z from 'zod'
import { stateSchema } from '../../../engine/state'
import {
  encodeLine,
  entryText,
  moveEntrySchema,
  roomEntrySchema,
  SAVE_FORMAT,
  SAVE_VERSION,
  type SavedGame,
} from './journal-format'
import type { Steps } from './slices'

/** About 64 kB, which is small enough to be read in a slice. */
const MOVES_PER_BLOCK = 250
const LARGEST_BLOCK_BYTES = 512 * 1024

const LABEL_START = new RegExp(`{"format":"${SAVE_FORMAT}","version":\\d+,"blocks":`)

export const labelSchema = z.object({ blocks: z.int().min(1), savedAt: z.number().min(0) })
export const outlineSchema = roomEntrySchema.extend({ header: z.unknown(), state: stateSchema, moves: z.int().min(0) })
export const packedMoveSchema = moveEntrySchema.pick({ by: true, playedMs: true, events: true })

const blockSchema = z.object({ block: z.int(), deflated: z.string() })

export function isPacked(bytes: Buffer): boolean {
  return LABEL_START.test(bytes.toString('utf8', 0, 256))
}

/** When the game was last played, which a file's own time does not keep when it is copied. */
export function savedAtIn(bytes: Buffer): number | undefined {
  if (!isPacked(bytes)) return undefined
  const label = bytes.toString('utf8', 0, bytes.indexOf('}}') + 2).trim()
  return labelSchema.safeParse(JSON.parse(entryText(label) ?? 'null')).data?.savedAt
}

export function* packing({ header, room, state, moves }: SavedGame, savedAt: number): Steps<Buffer> {
  const lines: Buffer[] = []
  const addBlock = (content: object): void => {
    const deflated = deflateRawSync(JSON.stringify(content)).toString('base64')
    lines.push(Buffer.from(encodeLine({ block: lines.length, deflated })))
  }
  addBlock({ header, room, state, moves: moves.length })
  for (let from = 0; from < moves.length; from += MOVES_PER_BLOCK) {
    addBlock(moves.slice(from, from + MOVES_PER_BLOCK))
    yield
  }
  const label = encodeLine({ format: SAVE_FORMAT, version: SAVE_VERSION, blocks: lines.length, savedAt })
  return Buffer.concat([Buffer.from(label), ...lines])
}

/** The JSON in a block. It throws ERR_BUFFER_TOO_LARGE for one that swells. */
export function inflateBlock(entry: string): string {
  return inflate(blockSchema.parse(JSON.parse(entry)).deflated)
}

/** The moves that come before the cut in a block's line. Deflated data can be read as far as it goes. */
export function movesInCutBlock(line: string, block: number): unknown[] {
  const json = inflate(new RegExp(`"block":${block},"deflated":"([\\w+/]*)`).exec(line)?.[1] ?? '')
  try {
    return JSON.parse(json) as unknown[]
  } catch {
    const cutMove = json.lastIndexOf(',{"by":')
    return cutMove === -1 ? [] : (JSON.parse(`${json.slice(0, cutMove)}]`) as unknown[])
  }
}

function inflate(base64: string): string {
  const options = { maxOutputLength: LARGEST_BLOCK_BYTES, finishFlush: constants.Z_SYNC_FLUSH }
  return String(inflateRawSync(Buffer.from(base64, 'base64'), options))
}
