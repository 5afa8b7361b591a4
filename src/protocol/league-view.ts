import * as z from 'zod'
import { collectedSchema } from '../engine/league/album'
import { extraCardSchema, photocardSchema } from '../engine/league/summary'
import { totalsSchema } from '../engine/league/totals'
import { listOf } from '../engine/list-schema'
import { idSchema, nameSchema, tokenSchema } from './room-view'

const count = z.int().min(0)

/** A person in the hall of fame. */
export const famedSchema = totalsSchema.extend({
  name: nameSchema,
  /** The one that they last played with. */
  token: tokenSchema,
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

export type Famed = z.infer<typeof famedSchema>
export type SeatedFan = z.infer<typeof seatedFanSchema>
