import * as z from 'zod'
import { BOARD_LIMITS, slugSchema } from '../board/board'
import { TILE_COUNT } from '../board/layout'
import { BOT_LEVELS } from '../bots/levels'
import { listOf } from '../list-schema'
import { levelSchema, MAX_PLAYERS, MIN_PLAYERS, popsSchema, seatSchema } from '../state'

/** All that it takes to draw a group. */
const groupFaceSchema = z.object({
  name: z.string().max(BOARD_LIMITS.groupName),
  colour: z.string().regex(/^([a-z]{1,16}|#[0-9a-f]{6})$/),
})

export const lineUpSchema = z.object({
  id: slugSchema,
  name: z.string().max(BOARD_LIMITS.name),
  groups: listOf(groupFaceSchema, { max: TILE_COUNT }),
})

export const photocardSchema = groupFaceSchema.extend({
  level: levelSchema,
  bias: z.boolean(),
  /** Why it was this group. */
  owned: z.boolean(),
  rent: popsSchema,
  visits: z.int().min(0),
})

/** A card beside the game's own. */
export const extraCardSchema = groupFaceSchema.extend({
  level: levelSchema,
  reason: z.enum(['win', 'star']),
  turned: z.boolean(),
})

const resultSchema = z.object({
  /** The seat's id, which lasts through a room's games. Null where it was not stored. */
  player: z.string().max(64).nullable(),
  name: z.string().max(1000),
  token: z.string().max(64),
  bot: z.enum(BOT_LEVELS).nullable(),
  won: z.boolean(),
  /** An advance can take it below 0. */
  worth: z.int(),
  biggestRent: popsSchema,
  levels: z.int().min(0),
  card: photocardSchema,
  turned: z.boolean(),
  /** The goals that they reached, in a stage of the career. */
  stars: listOf(z.string().max(64)),
  extraCards: listOf(extraCardSchema),
})

/** A watcher has no seat. */
const bestGuesserSchema = resultSchema
  .pick({ name: true, token: true })
  .extend({ id: z.string().max(64), seat: seatSchema.nullable(), points: z.int().min(0) })

/** All that the league keeps of a finished game. */
export const summarySchema = z.object({
  id: z.string().max(64),
  room: z.string().max(64),
  /** When it ended, in milliseconds since 1970. */
  at: z.number(),
  /** Its place among the games and the amendments. */
  order: z.number(),
  /** This host saw it end. Otherwise `at` is only the time of its save. */
  witnessed: z.boolean(),
  /** The save that it ended in here, and how many of its moves no power cut could take. */
  ending: z.object({ file: z.string(), safeMoves: z.int() }).nullable(),
  bestGuessers: listOf(bestGuesserSchema),
  rounds: z.int().min(1),
  stage: slugSchema.nullable(),
  board: lineUpSchema,
  players: listOf(resultSchema, { min: MIN_PLAYERS, max: MAX_PLAYERS }),
})

export type ExtraCard = z.infer<typeof extraCardSchema>
export type GroupFace = z.infer<typeof groupFaceSchema>
export type LineUp = z.infer<typeof lineUpSchema>
export type Photocard = z.infer<typeof photocardSchema>
export type Result = z.infer<typeof resultSchema>
export type Summary = z.infer<typeof summarySchema>
