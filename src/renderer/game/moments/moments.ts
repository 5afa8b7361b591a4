// What deserves the stage on any screen, and how much of it. All else is a line of news.
import { stateAfter } from '../../../engine/apply-event'
import { tileAfter } from '../../../engine/board/layout'
import type { EventOf, GameEvent, LabelShare } from '../../../engine/events'
import { paymentOf } from '../../../engine/rules/advance'
import { concertFee, poachPrice } from '../../../engine/rules/backstage'
import { rentAt } from '../../../engine/rules/rent'
import { setOf, setOwner } from '../../../engine/rules/sets'
import { STAKES } from '../../../engine/rules/shows'
import { MAX_LEVEL, playerAt, type Pops, type PublicView, remainingSeats, type Seat } from '../../../engine/state'

type Told = 'potTaken' | 'jailed' | 'auctionWon' | 'biasPicked' | 'comebackPaid' | 'tradeAccepted'

type Scene =
  | EventOf<Told>
  | (EventOf<'rentPaid'> & { left: Pops })
  | (EventOf<'wentBankrupt'> & { place: number })
  | (EventOf<'backstagePlayed'> & { victim?: Seat; pops?: Pops; label?: LabelShare })
  | { type: 'set'; seat: Seat; tiles: number[] }
  | { type: 'topLevel'; seat: Seat; tile: number; rent: Pops }
  | { type: 'leader'; seat: Seat }
  | { type: 'finalRounds'; left: number }

export type Moment = Scene & {
  /** A `full` moment darkens the stage, throws sparks and stays longer. */
  size: 'large' | 'full'
  /** What else the same event brought about. */
  also?: { type: 'leader' | 'set'; seat: Seat }
}

export type MomentOf<Type extends Moment['type']> = Extract<Moment, { type: Type }>

export const FINAL_ROUNDS = 3
/** Less than this is small change, whatever share it is of someone's pops. */
const SMALL_CHANGE = 50
const A_FORTUNE = 300

/** Counting the one under way. Null where the end is not in sight. */
export function roundsLeft({ rules, state }: PublicView): number | null {
  if (state.lastRound) return 1
  return rules.roundLimit === null ? null : rules.roundLimit - state.round + 1
}

export function momentOf(event: GameEvent, before: PublicView): Moment | null {
  const after = { ...before, state: stateAfter(before.state, [event]) }
  const set = completedSet(before, after)
  if (event.type === 'tradeAccepted')
    return { ...event, size: 'full', ...(set && { also: { type: 'set', seat: set.seat } }) }
  if (set) return { type: 'set', ...set, size: 'full' }

  if (event.type === 'rentPaid') return rentMoment(event, playerAt(before.state, event.seat).pops)
  if (event.type === 'backstagePlayed') return cardMoment(event, before)
  if (event.type === 'wentBankrupt') return { ...event, place: remainingSeats(before.state).length, size: 'full' }
  if (event.type === 'jailed' || event.type === 'auctionWon' || event.type === 'biasPicked') {
    return { ...event, size: 'large' }
  }
  if (event.type === 'potTaken' || event.type === 'comebackPaid') {
    return event.pops < SMALL_CHANGE ? null : { ...event, size: sizeOf(event.pops) }
  }
  if (event.type === 'levelBuilt' && event.level === MAX_LEVEL) {
    const rent = rentAt(after, event.tile)
    return { type: 'topLevel', seat: event.seat, tile: event.tile, rent, size: sizeOf(rent) }
  }
  const left = roundsLeft(after)
  if (left === null || left > FINAL_ROUNDS || left === roundsLeft(before)) return null
  return { type: 'finalRounds', left, size: left === 1 ? 'full' : 'large' }
}

const sizeOf = (pops: Pops): Moment['size'] => (pops >= A_FORTUNE ? 'full' : 'large')

/** It tells at once what the rest of its move will do. A card with a victim takes the whole stage. */
function cardMoment(played: EventOf<'backstagePlayed'>, view: PublicView): Moment {
  const { card, seat, steps, tile = 0, to = seat } = played
  const attack = { ...played, victim: to, size: 'full' } as const
  if (card === 'concert') return { ...attack, ...paymentOf(view, to, concertFee(view, tile)) }
  if (card === 'poach') return { ...attack, victim: view.state.groups[tile]?.owner, pops: poachPrice(view, tile) }
  if (card === 'fanWar') return { ...attack, pops: STAKES.fanWar }
  return { ...played, ...(steps && { tile: tileAfter(playerAt(view.state, seat).position, steps) }), size: 'large' }
}

function rentMoment(rent: EventOf<'rentPaid'>, had: Pops): Moment | null {
  if (rent.label) return { ...rent, left: 0, size: rent.pops < SMALL_CHANGE ? 'large' : 'full' }
  const share = rent.pops / had
  const takesTheLast = rent.pops > 0 && share === 1 && rent.due >= SMALL_CHANGE
  if (takesTheLast && rent.pops < SMALL_CHANGE) return { ...rent, left: 0, size: 'large' }
  if (rent.pops < SMALL_CHANGE || (share < 1 / 5 && rent.pops < A_FORTUNE)) return null
  return { ...rent, left: had - rent.pops, size: share >= 1 / 2 ? 'full' : 'large' }
}

function completedSet(before: PublicView, after: PublicView): { seat: Seat; tiles: number[] } | null {
  for (const tile of after.board.tiles.keys()) {
    const seat = setOwner(after, tile)
    if (seat !== null && seat !== setOwner(before, tile)) return { seat, tiles: setOf(after.board, tile) }
  }
  return null
}
