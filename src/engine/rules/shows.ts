import type { EventOf } from '../events'
import type { Play } from '../play'
import { type OpenShow, type Pops, type PublicView, remainingSeats, type Seat } from '../state'
import { paymentOf } from './advance'

export const ROUNDS_BETWEEN_SHOWS = 3
export const STAKES: Record<OpenShow['occasion'], Pops> = { round: 200, final: 400, fanWar: 150 }

export type ShowScores = EventOf<'showJudged'>['scores']

/** How a show went: a score for each seat, of which only those in it count, and what its caller calls the show. */
export interface Judging {
  scores: readonly number[]
  name?: string
}

/** As a round ends. Returns whether there is one. */
export function openShowIfDue(play: Play): boolean {
  const { rules, state } = play
  if (!rules.shows || !(state.lastRound || state.round % ROUNDS_BETWEEN_SHOWS === 0)) return false
  play.emit({ type: 'showOpened', occasion: state.lastRound ? 'final' : 'round', seats: remainingSeats(state) })
  return true
}

/** The stake times the share of rivals beaten, where a tie counts half, rounded down. */
export function prizeFor(occasion: 'round' | 'final', scores: ShowScores, seat: Seat): Pops {
  const own = scores.find((each) => each.seat === seat)?.score ?? -Infinity
  const rivals = scores.filter((each) => each.seat !== seat)
  const beaten = rivals.filter(({ score }) => score < own).length
  const tied = rivals.filter(({ score }) => score === own).length
  return Math.floor((STAKES[occasion] * (beaten + tied / 2)) / rivals.length)
}

/** The best first. Equal scores share a place. */
export function byPlace<Entry extends { score: number }>(entries: readonly Entry[]): (Entry & { place: number })[] {
  return entries
    .map((entry) => ({ ...entry, place: 1 + entries.filter(({ score }) => score > entry.score).length }))
    .sort((a, b) => a.place - b.place)
}

/** Closes the open show and pays for it, from the last place to the first. */
export function judgeShow(play: Play, { occasion, seats }: OpenShow, judging: Judging): void {
  const scores = seats.map((seat) => ({ seat, score: judging.scores[seat] ?? 0 }))
  play.emit({ type: 'showJudged', occasion, scores, ...(judging.name && { name: judging.name }) })
  const lastFirst = [...scores].sort((a, b) => a.score - b.score)
  if (occasion === 'fanWar') return payFanWar(play, lastFirst)
  for (const { seat } of lastFirst) {
    const pops = prizeFor(occasion, scores, seat)
    if (pops > 0) play.emit({ type: 'prizePaid', seat, pops })
  }
}

function payFanWar(play: Play, [loser, winner]: ShowScores): void {
  if (!loser || !winner || loser.score === winner.score) return
  play.emit({ type: 'fanWarPaid', seat: loser.seat, to: winner.seat, ...paymentOf(play, loser.seat, STAKES.fanWar) })
}

/** A show between rounds goes on without those who leave it, but a fan war takes two. */
export function isFanWarAbandoned({ state: { show } }: PublicView): boolean {
  return show?.occasion === 'fanWar' && show.seats.length < 2
}
