import type { CommandOf, DeclineReason, RuleRefusal } from '../commands'
import type { Play } from '../play'
import { type Bundle, openTrade, playerAt, type PublicView, type Seat, type State, type Terms } from '../state'
import { mayOwn } from './first-lap'
import { giftIn, giftsLeft } from './gift-limit'

/** The same fault is worded by whose it is. */
const MY_FAULT = { group: 'notYourGroup', pops: 'tooFewPops', lap: 'firstLap' } as const
const THEIR_FAULT = { group: 'notTheirGroup', pops: 'partnerTooFewPops', lap: 'partnerFirstLap' } as const

export function termsOf(from: Seat, { to, give, get }: CommandOf<'propose'>): Terms {
  const whole = ({ tiles = [], pops = 0 }: typeof give) => ({ tiles: [...tiles], pops })
  return { from, to, give: whole(give), get: whole(get) }
}

/** What is checked when a trade is proposed, and again when it is accepted. `asker` is the side that is told. */
export function tradeRefusal(view: PublicView, terms: Terms, asker: Seat): RuleRefusal | null {
  const { from, to, give, get } = terms
  if (to === from || view.state.players[to]?.bankrupt !== false) return 'noSuchPartner'
  const sides = [give, get]
  const tiles = [...give.tiles, ...get.tiles]
  if (sides.some(({ pops }) => !Number.isInteger(pops) || pops < 0)) return 'badTrade'
  if (new Set(tiles).size < tiles.length) return 'badTrade'
  if (sides.some((side) => side.tiles.length === 0 && side.pops === 0)) return 'oneSidedTrade'
  if (tiles.length === 0) return 'noGroupInTrade'

  const sideRefusal = (seat: Seat, gives: Bundle, gets: Bundle) => {
    const fault = seat === asker ? MY_FAULT : THEIR_FAULT
    if (gives.tiles.some((tile) => view.state.groups[tile]?.owner !== seat)) return fault.group
    if (gives.pops > playerAt(view.state, seat).pops) return fault.pops
    return gets.tiles.length > 0 && !mayOwn(view, seat) ? fault.lap : null
  }
  return sideRefusal(from, give, get) ?? sideRefusal(to, get, give) ?? giftRefusal(view, terms, asker)
}

function giftRefusal(view: PublicView, terms: Terms, asker: Seat): RuleRefusal | null {
  const gift = giftIn(view, terms)
  if (!gift || gift.pops <= giftsLeft(view, gift.seat)) return null
  return gift.seat === asker ? 'giftLimit' : 'partnerGiftLimit'
}

export function acceptRefusal(view: PublicView, seat: Seat, id: number): RuleRefusal | null {
  const trade = view.state.trades?.find((open) => open.id === id)
  if (!trade) return 'noSuchTrade'
  return trade.to === seat ? tradeRefusal(view, trade, seat) : 'notYourTrade'
}

export function declineRefusal({ state }: PublicView, seat: Seat, id: number): RuleRefusal | null {
  const trade = state.trades?.find((open) => open.id === id)
  if (!trade) return 'noSuchTrade'
  return trade.to === seat || trade.from === seat ? null : 'notYourTrade'
}

/** A player has at most one open proposal: a new one replaces it. */
export function proposeTrade(play: Play, { from, to, give, get }: Terms): void {
  const earlier = play.state.trades?.find((open) => open.from === from)
  play.emit({ type: 'tradeProposed', seat: from, trade: play.state.tradeCount ?? 0, to, give, get })
  if (earlier) play.emit({ type: 'tradeLapsed', trade: earlier.id, from, to: earlier.to, reason: 'replaced' })
}

export function acceptTrade(play: Play, seat: Seat, trade: number): void {
  const terms = openTrade(play.state, trade)
  const { from, give, get } = terms
  const gift = giftIn(play, terms)
  play.emit({ type: 'tradeAccepted', seat, trade, from, give, get, ...(gift && { gift }) })
}

export function declineTrade(play: Play, seat: Seat, trade: number, reason?: DeclineReason): void {
  const { from, to } = openTrade(play.state, trade)
  play.emit({ type: 'tradeDeclined', seat, trade, from, to, ...(reason && { reason }) })
}

/** Ends every move: a proposal lapses when a side is out, or a group that it names is not as it was `before`. */
export function lapseTrades(play: Play, before: State): void {
  // A holding is replaced and never changed in place.
  const hasChanged = (tile: number) => play.state.groups[tile] !== before.groups[tile]
  for (const { id, from, to, give, get } of play.state.trades ?? []) {
    const lapsed = { type: 'tradeLapsed', trade: id, from, to } as const
    if (play.player(from).bankrupt || play.player(to).bankrupt) play.emit({ ...lapsed, reason: 'playerOut' })
    else if ([...give.tiles, ...get.tiles].some(hasChanged)) play.emit({ ...lapsed, reason: 'groupChanged' })
  }
}
