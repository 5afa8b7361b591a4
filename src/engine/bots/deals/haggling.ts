import { stateAfter } from '../../apply-event'
import { groupAt } from '../../board/board'
import type { DeclineReason } from '../../commands'
import { buildCost } from '../../rules/build'
import { netWorth, worthOf } from '../../rules/net-worth'
import { rentAt } from '../../rules/rent'
import { isDoubled } from '../../rules/sets'
import { tradeRefusal } from '../../rules/trading'
import {
  currentTurn,
  type Holding,
  MAX_LEVEL,
  playerAt,
  type Pops,
  type PublicView,
  type Seat,
  type Terms,
} from '../../state'
import { proposalBy } from '../spending'
import type { Trader } from '../style'
import { meansOf, rentCanRuin, rivalsOf, roundsLeft, sumOf, threatsAhead, turnsLeft } from '../survey'
import { type ColourSet, ownsAll, ownsAny, setsIn } from './colour-sets'
import { forecast } from './forecast'
import { hasPickLeft } from './picking'

/**
 * Shares of a set's price. `own` is both the most that a bot pays on top to complete a set and the least that it asks
 * on top to break one, so no round trip can gain. `rivals` is the least that it asks for no longer standing in the way.
 */
const PREMIUM = { own: 0.75, rivals: 0.5 }

/** With fewer rounds to go it gives up no net worth, not even for a set. */
export const LAST_ROUNDS = 3

/** Why the receiver of these terms declines them, or null if it accepts. */
export function objectionTo(trader: Trader, view: PublicView, terms: Terms): DeclineReason | null {
  const refusal = tradeRefusal(view, terms, terms.to)
  if (refusal) return refusal === 'tooFewPops' ? 'needsPops' : 'tooLittle'
  const after = afterTrade(view, terms)
  if (!isGoodDeal(trader, view, terms)) return reasonAgainst(view, after, terms)
  // Its own proposal can still be accepted afterwards, if need be once the pops are there, and must not have become
  // a bad one by then. It lapses only if one of its groups changes hands.
  const own = proposalBy(view.state, terms.to)
  const staysPut = (tile: number) => after.state.groups[tile]?.owner === view.state.groups[tile]?.owner
  const ownStands = own && [...own.give.tiles, ...own.get.tiles].every(staysPut)
  return ownStands && !isGoodDeal(trader, after, mirrored(own)) ? 'notTrading' : null
}

/** The same trade, proposed by the other side. */
export function mirrored({ from, to, give, get }: Terms): Terms {
  return { from: to, to: from, give: get, get: give }
}

function afterTrade(view: PublicView, { from, to, give, get }: Terms): PublicView {
  return { ...view, state: stateAfter(view.state, [{ type: 'tradeAccepted', seat: to, trade: -1, from, give, get }]) }
}

/** For its receiver, a trade must pay on paper today, pay by the forecast, and not lay it open to ruin. */
export function isGoodDeal(trader: Trader, view: PublicView, terms: Terms): boolean {
  if (!paysOnPaper(trader, view, terms)) return false
  const after = afterTrade(view, terms)
  const paysLater =
    isGenerous(view, after, terms) || forecastProfit(trader, view, after, terms) >= leastProfit(trader, view, terms)
  return paysLater && !invitesRuin(view, after, terms.to)
}

export function paysOnPaper(trader: Trader, view: PublicView, terms: Terms): boolean {
  return paperProfit(view, afterTrade(view, terms), terms) >= leastProfit(trader, view, terms)
}

function leastProfit({ margin }: Trader, view: PublicView, terms: Terms): number {
  return Math.max(1, margin * worthGiven(view, terms))
}

/** Twice the net worth of what it gives needs no forecast, unless a set goes with it. A set's premium is no gift. */
function isGenerous(view: PublicView, after: PublicView, terms: Terms): boolean {
  const { broken, released } = setsAtStake(view, after, terms.to)
  const gain = netWorth(after, terms.to) - netWorth(view, terms.to)
  return broken.length + released.length === 0 && gain >= worthGiven(view, terms)
}

function reasonAgainst(view: PublicView, after: PublicView, { from, to, give, get }: Terms): DeclineReason {
  const { broken, released } = setsAtStake(view, after, to)
  if (broken.length > 0) return 'breaksMySet'
  if (released.some((set) => ownsAll(after, from, set))) return 'completesYourSet'
  return get.pops > give.pops && invitesRuin(view, after, to) ? 'needsPops' : 'tooLittle'
}

/** The net worth that the receiver parts with. Pops that go both ways cancel. */
function worthGiven({ board, state }: PublicView, { give, get }: Terms): Pops {
  const groups = sumOf(get.tiles, (tile) => worthOf(groupAt(board, tile), state.groups[tile] as Holding))
  return groups + Math.max(0, get.pops - give.pops)
}

/** The receiver's gain in net worth, with a premium for each set. It needs no forecast, so no forecast can fool it. */
function paperProfit(view: PublicView, after: PublicView, terms: Terms): number {
  const { completed, broken, released } = setsAtStake(view, after, terms.to)
  const priceOf = (sets: ColourSet[]) => sumOf(sets, ({ price }) => price)
  const premiums = PREMIUM.own * (priceOf(completed) - priceOf(broken)) - PREMIUM.rivals * priceOf(released)
  // Net worth decides the game, and the state shows no clock.
  const mayEndSoon = roundsLeft(view) < LAST_ROUNDS || view.rules.timeLimit !== null
  return netWorth(after, terms.to) - netWorth(view, terms.to) + (mayEndSoon ? Math.min(0, premiums) : premiums)
}

function setsAtStake(before: PublicView, after: PublicView, seat: Seat) {
  const sets = setsIn(before)
  const paysDouble = ({ tiles }: ColourSet) => tiles.every((tile) => isDoubled(after, tile))
  // Rivals can trade among themselves, so it is no comfort that the rest of a set is spread over several of them.
  const isOpenToRivals = (set: ColourSet) => !ownsAny(after, seat, set) && !staysFree(after, seat, set)
  return {
    completed: sets.filter((set) => !ownsAll(before, seat, set) && ownsAll(after, seat, set) && paysDouble(set)),
    broken: sets.filter((set) => ownsAll(before, seat, set) && !ownsAll(after, seat, set)),
    released: sets.filter((set) => ownsAny(before, seat, set) && isOpenToRivals(set)),
  }
}

/** Whether more of a set is free than rivals can simply take: the group on offer, and a bias each. */
function staysFree(view: PublicView, seat: Seat, { tiles }: ColourSet): boolean {
  const turn = currentTurn(view.state)
  const offer = turn.seat === seat ? null : turn.offer
  const picks = rivalsOf(view, seat).filter((rival) => hasPickLeft(view, rival)).length
  return tiles.filter((tile) => !view.state.groups[tile] && tile !== offer).length > picks
}

function forecastProfit({ envy }: Trader, before: PublicView, after: PublicView, { from, to }: Terms): number {
  const gainOf = (seat: Seat) => forecast(after, seat) - forecast(before, seat)
  const weight = rivalsOf(before, to).length === 1 ? 1 : envy
  const theirGain = gainOf(from)
  // A partner's loss is no reason to take one too: the partner may be throwing the game for a friend.
  return gainOf(to) - weight * Math.max(0, theirGain)
}

/** Whether a rent within one roll could newly ruin the seat, as it stands or once its owner has built all they can. */
function invitesRuin(before: PublicView, after: PublicView, seat: Seat): boolean {
  if (!rentCanRuin(before) || turnsLeft(before, seat) === 0) return false
  const dangers = (view: PublicView) => {
    const means = meansOf(view, seat)
    return threatsAhead(view, seat).flatMap((lot) => {
      const affordable = Math.floor(playerAt(view.state, lot.owner as Seat).pops / buildCost(lot))
      const rents = { now: lot.rent, built: rentAt(view, lot.tile, Math.min(MAX_LEVEL, lot.level + affordable)) }
      return Object.entries(rents).flatMap(([when, rent]) => (rent > means ? [`${lot.tile} ${when}`] : []))
    })
  }
  const known = dangers(before)
  return dangers(after).some((danger) => !known.includes(danger))
}
