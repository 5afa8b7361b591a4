// The crowd is everyone in a room, with or without a seat. Nothing that it does reaches the game.
import * as z from 'zod'
import { seatSchema } from '../engine/state'
import { idSchema, nameSchema, tokenSchema } from './room-view'

export const GUESSES = ['low', 'seven', 'high'] as const
export const guessSchema = z.enum(GUESSES)
export type Guess = z.infer<typeof guessSchema>

/** Of the 36 rolls, 15 are low, 15 are high and 6 are a seven, so all three are worth the same in the long run. */
export const GUESS_POINTS: Record<Guess, number> = { low: 2, seven: 5, high: 2 }

/** One device. With a seat it goes by its player's id, and without one `seat` is null. */
export const fanSchema = z.object({ id: idSchema, name: nameSchema, token: tokenSchema, seat: seatSchema.nullable() })

const count = z.int().min(0)

/** `streak` is the number of right guesses since the last wrong one. */
export const scoreSchema = z.object({ points: count, right: count, guesses: count, streak: count })

export const guesserSchema = fanSchema.extend({
  ...scoreSchema.shape,
  /** For the next roll. */
  guess: guessSchema.nullable(),
  /** The latest guess whose roll has been made. */
  last: z.object({ roll: count, guess: guessSchema, sum: count, points: count }).nullable(),
})

export type Fan = z.infer<typeof fanSchema>
export type Score = z.infer<typeof scoreSchema>
export type Guesser = z.infer<typeof guesserSchema>

/** Those who share first place, given the best first. Empty until someone has guessed right. */
export function bestOf(guessers: readonly Guesser[]): Guesser[] {
  const [best] = guessers
  return best?.points
    ? guessers.filter(({ points, guesses }) => points === best.points && guesses === best.guesses)
    : []
}
