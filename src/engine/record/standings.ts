import { netWorth } from '../rules/net-worth'
import type { Pops, PublicView, Seat } from '../state'
import type { Timeline } from './timeline'

export interface Standing {
  seat: Seat
  /** From 1. Equals share a place, and the next place is left out. */
  place: number
  worth: Pops
  bankrupt: boolean
}

/** Best first: those still in by net worth, then the bankrupt by how long they lasted. */
export function standingsOf(view: Pick<PublicView, 'board' | 'state'>, exits: Timeline['exits'] = []): Standing[] {
  const entries = view.state.players.map(({ bankrupt }, seat) => ({ seat, bankrupt, worth: netWorth(view, seat) }))
  const lasted = (seat: Seat) => exits[seat]?.move ?? 0
  const compare = (a: (typeof entries)[number], b: typeof a) =>
    Number(a.bankrupt) - Number(b.bankrupt) || b.worth - a.worth || lasted(b.seat) - lasted(a.seat)
  return [...entries]
    .sort(compare)
    .map((entry) => ({ ...entry, place: 1 + entries.filter((other) => compare(other, entry) < 0).length }))
}
