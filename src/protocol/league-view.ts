import * as z from 'zod'
import { slugSchema } from '../engine/board/board'
import { extraCardSchema, groupFaceSchema, photocardSchema } from '../engine/league/summary'
import { listOf } from '../engine/list-schema'
import { levelSchema, popsSchema } from '../engine/state'
import { idSchema, nameSchema, tokenSchema } from './room-view'

const count = z.int().min(0)
const scoreSchema = z.object({ games: count, wins: count })

const collectedSchema = groupFaceSchema.extend({
  board: slugSchema,
  copies: count,
  level: levelSchema,
  bias: z.boolean(),
})

/** A person in the hall of fame. */
export const famedSchema = scoreSchema.extend({
  name: nameSchema,
  /** The one that they last played with. */
  token: tokenSchema,
  streak: count,
  bestStreak: count,
  records: z.object({ worth: popsSchema, biggestRent: popsSchema, levels: count }),
  solo: z.object({ easy: scoreSchema, normal: scoreSchema, hard: scoreSchema }),
  album: listOf(collectedSchema),
})

/** `copy` is 1 for a new group. `others` is its entry in the album without this card. */
const dealt = { copy: count, others: collectedSchema.nullable(), turned: z.boolean() }

/** What the league says of a seat in a room. */
export const seatedFanSchema = z.object({
  player: idSchema,
  winsTonight: count,
  /** From the game whose result is shown. */
  card: photocardSchema.extend(dealt).nullable(),
  extraCards: listOf(extraCardSchema.extend(dealt)),
  album: listOf(collectedSchema),
})

/** What the owner has done in the hall, and can undo. */
export const changeSchema = z.object({
  id: z.string(),
  kind: z.enum(['renamed', 'merged', 'removed']),
  name: nameSchema,
  to: nameSchema.nullable(),
  /** A later change must be undone first. */
  isBuiltOn: z.boolean(),
})

export type Change = z.infer<typeof changeSchema>
export type Famed = z.infer<typeof famedSchema>
export type SeatedFan = z.infer<typeof seatedFanSchema>
