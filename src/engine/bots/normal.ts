import { groupAt } from '../board/board'
import type { Command } from '../commands'
import { labelPays } from '../rules/advance'
import { freeTiles } from '../rules/buy'
import { SET_FACTOR } from '../rules/rent'
import { isDoubled } from '../rules/sets'
import { currentTurn, playerAt, type Pops, type PublicView, type Seat } from '../state'
import { auctionWorth, briskBid, prefersAuction } from './deals/bidding'
import { redeemWithin } from './deals/mortgages'
import { bestPick, fairPick } from './deals/picking'
import { landingOdds } from './landing-odds'
import { bestOf, buildOn, buildsWithin, offerWithin, popsOnTurn, shareAtWork, turnIsEnding } from './spending'
import type { Style, Taste } from './style'
import { dearestRentAhead, meansOf, rentCanRuin, rivalsOf, roundsLeft, sumOf, threatsAhead } from './survey'

const BIDDER = { trust: 0.15, spite: 1, strides: 3 }

/** What it keeps from building: shares of the highest rent ahead, and of what the free groups cost. */
const KEEPS = { forRent: 0.5, forBids: 0.22 }

/** With more rounds to go, a level earns more than the label's fee is likely to cost. */
const THRIFTY_ROUNDS = 2

/** A sensible player: buys what it can and builds where people land most, out of whatever it need not keep. */
export const normal: Style = {
  pick: (view, random) =>
    rentCanRuin(view) ? bestPick(view, popsOnTurn(view)) : fairPick(view, popsOnTurn(view), random),
  spend: (view, _random, taste) =>
    prefersAuction(view, BIDDER)
      ? null
      : ((turnIsEnding(view) ? redeemWithin(view, levelBudget(view)) : null) ?? buyOrBuild(view, taste)),
  bid: (view, seat) =>
    briskBid(view, seat, BIDDER, Math.min(groupBudget(view, seat), auctionWorth(view, seat, BIDDER))),
  trader: { margin: 0.1, envy: 0.5, roundsBetweenProposals: 3 },
  cards: { patience: 0.6, whim: 0.1 },
}

export function buyOrBuild(view: PublicView, taste: Taste = () => 1): Command | null {
  if (offerWithin(view, groupBudget(view, currentTurn(view.state).seat))) return { type: 'buy' }
  if (!turnIsEnding(view)) return null
  const { perTurn } = landingOdds(view)
  const budget = levelBudget(view)
  const yieldOf = (group: { tile: number; price: Pops }) =>
    (perTurn[group.tile] ?? 0) * (isDoubled(view, group.tile) ? SET_FACTOR : 1) * shareAtWork(view, group, budget)
  return buildOn(bestOf(buildsWithin(view, budget), (group) => yieldOf(group) * taste(view, group.tile)))
}

/** What it can spend and still survive the next roll. Where rent cannot ruin, pops only raise what rivals collect. */
function groupBudget(view: PublicView, seat: Seat): Pops {
  return Math.min(playerAt(view.state, seat).pops, meansOf(view, seat) - dearestRentAhead(view, seat))
}

/** Levels can wait, so it also keeps something to bid with, and something to pay rent with where being short costs. */
function levelBudget(view: PublicView): Pops {
  const { seat } = currentTurn(view.state)
  const fearsLabel = labelPays(view.rules) && roundsLeft(view) > 0 && roundsLeft(view) <= THRIFTY_ROUNDS
  const rents = view.rules.debts || fearsLabel ? threatsAhead(view, seat).map(({ rent }) => rent) : []
  const forRent = KEEPS.forRent * Math.max(0, ...rents)
  return Math.min(groupBudget(view, seat), popsOnTurn(view) - Math.max(forRent, biddingMoney(view, seat)))
}

/** The fewer the rivals, the likelier a bargain, and the more it costs to let them have one. */
function biddingMoney(view: PublicView, seat: Seat): Pops {
  if (!view.rules.auctions) return 0
  const forSale = sumOf(freeTiles(view), (tile) => groupAt(view.board, tile).price)
  return (KEEPS.forBids * forSale) / rivalsOf(view, seat).length
}
