import * as z from 'zod'
import { BOT_LEVELS, type BotLevel } from '../bots/levels'

/** On a person who came late: the bot whose seat they took, and how many moves had been made by then. */
export const takeoverSchema = z.object({ move: z.int().min(0), name: z.string().max(1000), bot: z.enum(BOT_LEVELS) })

export type Holder = { name: string; bot: BotLevel | null; tookOver?: z.infer<typeof takeoverSchema> }

/** Who held each seat at that move, counted from 0. */
export const playersAt = <Player extends Holder>(players: readonly Player[], move: number): Player[] =>
  players.map((player) => (move < (player.tookOver?.move ?? 0) ? { ...player, ...player.tookOver } : player))

/** Whose results they are: a latecomer's only if they were there for at least half of the moves. */
export const playersCredited: typeof playersAt = (players, moves) => playersAt(players, moves / 2)
