import type { Random } from '../engine/bots/random'
import { SHOWS } from './catalogue'
import { oneOf } from './luck'
import type { Show } from './show'

export interface Billing {
  players: number
  calmOnly: boolean
  /** The names of the game's earlier shows, the first first. */
  earlier: readonly (string | undefined)[]
}

/** By chance, among the shows that fit and have not been used. Once all have, the one that was used longest ago. */
export function nextShow({ players, calmOnly, earlier }: Billing, random: Random): Show {
  const fitting = SHOWS.filter((show) => show.fewestPlayers <= players && (show.calm || !calmOnly))
  const lastUseOf = (show: Show): number => earlier.lastIndexOf(show.name)
  const longestAgo = Math.min(...fitting.map(lastUseOf))
  const due = fitting.filter((show) => lastUseOf(show) === longestAgo)
  return oneOf(due, random)
}
