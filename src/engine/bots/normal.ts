import type { Command } from '../commands'
import { SET_FACTOR } from '../rules/rent'
import { isDoubled } from '../rules/sets'
import { currentTurn, playerAt, type Pops, type PublicView, type Seat } from '../state'
import { auctionWorth, briskBid, prefersAuction } from './deals/bidding'
import { redeemWithin } from './deals/mortgages'
import { bestPick } from './deals/picking'
import { landingOdds } from './landing-odds'
import { bestOf, buildOn, buildsWithin, offerWithin, popsOnTurn, turnIsEnding } from './spending'
import type { Style } from './style'
import { dearestRentAhead, meansOf, rivalsOf, sumOf, surveyLots } from './survey'

const BIDDER = { trust: 0.15, spite: 1 }

/** What it keeps from building: shares of the highest rent ahead under debts, and of what the free groups cost. */
const KEEPS = { forRent: 0.5, forBids: 0.22 }

/** A sensible player: buys what it can and builds where people land most, out of whatever it need not keep. */
export const normal: Style = {
  pick: (view) => bestPick(view, popsOnTurn(view)),
  spend: (view) =>
    prefersAuction(view, BIDDER)
      ? null
      : ((turnIsEnding(view) ? redeemWithin(view, levelBudget(view)) : null) ?? buyOrBuild(view)),
  bid: (view, seat) => briskBid(view, seat, Math.min(groupBudget(view, seat), auctionWorth(view, seat, BIDDER))),
  trader: { margin: 0.1, envy: 0.5, roundsBetweenProposals: 3 },
  cards: { patience: 0.6, whim: 0.1 },
}

export function buyOrBuild(view: PublicView): Command | null {
  if (offerWithin(view, groupBudget(view, currentTurn(view.state).seat))) return { type: 'buy' }
  if (!turnIsEnding(view)) return null
  const { perTurn } = landingOdds(view)
  const yieldOf = ({ tile }: { tile: number }) => (perTurn[tile] ?? 0) * (isDoubled(view, tile) ? SET_FACTOR : 1)
  return buildOn(bestOf(buildsWithin(view, levelBudget(view)), yieldOf))
}

/** What it can spend and still survive the next roll. Where rent cannot ruin, pops only raise what rivals collect. */
function groupBudget(view: PublicView, seat: Seat): Pops {
  return Math.min(playerAt(view.state, seat).pops, meansOf(view, seat) - dearestRentAhead(view, seat))
}

/** Levels can wait, so it also keeps something to bid with, and under debts something to pay rent with. */
function levelBudget(view: PublicView): Pops {
  const { seat } = currentTurn(view.state)
  const forRent = view.rules.debts ? KEEPS.forRent * dearestRentAhead(view, seat) : 0
  return Math.min(groupBudget(view, seat), popsOnTurn(view) - Math.max(forRent, biddingMoney(view, seat)))
}

/** The fewer the rivals, the likelier a bargain, and the more it costs to let them have one. */
function biddingMoney(view: PublicView, seat: Seat): Pops {
  if (!view.rules.auctions) return 0
  const forSale = sumOf(surveyLots(view), ({ owner, price }) => (owner === null ? price : 0))
  return (KEEPS.forBids * forSale) / rivalsOf(view, seat).length
}
