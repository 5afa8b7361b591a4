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

/** By chance, among the shows that fit and have been used the least. The latest is not repeated if another will do. */
export function nextShow({ players, calmOnly, earlier }: Billing, random: Random): Show {
  const fitting = SHOWS.filter((show) => show.fewestPlayers <= players && (show.calm || !calmOnly))
  const usesOf = (show: Show): number => earlier.filter((name) => name === show.name).length
  const fewestUses = Math.min(...fitting.map(usesOf))
  const due = fitting.filter((show) => usesOf(show) === fewestUses)
  const fresh = due.filter((show) => show.name !== earlier.at(-1))
  return oneOf(fresh.length > 0 ? fresh : due, random)
}
