import * as z from 'zod'
import { boardSchema } from '../board/board'
import { BOT_LEVELS } from '../bots/levels'
import { diceTermsSchema, hex32Schema } from '../dice/stream'
import { moveSchema } from '../events'
import { houseRulesSchema } from '../house-rules'
import { listOf } from '../list-schema'
import { MAX_PLAYERS, MIN_PLAYERS } from '../state'
import { takeoverSchema } from './takeover'

export const RECORD_FORMAT = 'k-popoly-record'
/** Older versions have fewer house rules and events, and are read as they are. */
export const RECORD_VERSION = 3

/** A token is any name here, so that a record with a token from a later version still opens. */
const playerSchema = z.object({
  name: z.string().max(1000),
  token: z.string().max(64),
  bot: z.enum(BOT_LEVELS).nullable(),
  tookOver: takeoverSchema.optional(),
})

export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.literal([1, 2, RECORD_VERSION]),
  players: listOf(playerSchema, { min: MIN_PLAYERS, max: MAX_PLAYERS }),
  rules: houseRulesSchema,
  dice: diceTermsSchema,
  seed: hex32Schema,
  board: boardSchema,
  moves: listOf(moveSchema),
})

export type GameRecord = z.infer<typeof recordSchema>

/** JSON with one move a line. Fields are picked one by one, so nothing else about a seat can slip into the file. */
export function writeRecord(game: Omit<GameRecord, 'format' | 'version'>): string {
  const { rules, dice, seed, board, moves } = game
  const players = game.players.map(({ name, token, bot, tookOver }) => ({ name, token, bot, tookOver }))
  const head = { format: RECORD_FORMAT, version: RECORD_VERSION, players, rules, dice, seed, board }
  const fields = Object.entries(head).map(([key, value]) => `"${key}": ${JSON.stringify(value)},`)
  return ['{', ...fields, '"moves": [', moves.map((move) => JSON.stringify(move)).join(',\n'), ']', '}', ''].join('\n')
}
