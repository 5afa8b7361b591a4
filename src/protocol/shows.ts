// The same few messages carry every show. What a task, an answer and a result hold is up to the show.
import * as z from 'zod'
import { slugSchema } from '../engine/board/board'
import { listOf } from '../engine/list-schema'
import { MAX_PLAYERS, seatSchema } from '../engine/state'
import { idSchema } from './room-view'

/** Before the show. `trying` lengthens the count, and `out` leaves the seat's part to an easy bot. */
export const stanceSchema = z.enum(['ready', 'trying', 'out'])

/** What a device tells of a step under way, for those who watch. It earns nothing. */
export const progressSchema = listOf(z.number(), { max: 32 })

export const performerSchema = z.object({
  /** Null for a watcher who plays along. */
  seat: seatSchema.nullable(),
  /**
   * Before the show: `unready`, `trying` or `ready`. Then, for each step: `queued` behind someone at the same screen,
   * `offered` until the device asks for the task, `begun`, and `answered` until the rivals are in. At last `done`.
   */
  status: z.enum(['unready', 'trying', 'ready', 'queued', 'offered', 'begun', 'answered', 'done']),
  /** A bot plays this part, also where the seat is a person's. */
  byBot: z.boolean(),
  /** One for each step so far. */
  results: listOf(z.unknown()),
  score: z.int(),
})

export const showViewSchema = z.object({
  /** A show that begins anew has a new one. */
  id: idSchema,
  game: idSchema,
  name: slugSchema,
  /** Until it begins without those who are not ready, while the game's clock runs. Null once it has begun. */
  countMsLeft: z.number().nullable(),
  performers: listOf(performerSchema, { max: MAX_PLAYERS }),
})

export type Stance = z.infer<typeof stanceSchema>
export type PerformerView = z.infer<typeof performerSchema>
export type ShowView = z.infer<typeof showViewSchema>
