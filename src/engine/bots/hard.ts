import { groupAt } from '../board/board'
import { labelPays } from '../rules/advance'
import { buildCost } from '../rules/build'
import { levelsLeft } from '../rules/build-limit'
import { rentAt } from '../rules/rent'
import { currentTurn, MAX_LEVEL, playerAt, type Pops, type PublicView } from '../state'
import { auctionWorth, type Bidder, prefersAuction, shrewdBid } from './deals/bidding'
import { mortgageIdle, redeemUseful } from './deals/mortgages'
import { shrewdPick } from './deals/picking'
import { type Outlook, outlookOf } from './outlook'
import { popsWorth } from './pops-worth'
import { promiseOf, rentWorth } from './rent-worth'
import {
  bestOf,
  buildOn,
  buildsWithin,
  offerWithin,
  popsOnTurn,
  shareAtWork,
  type Spender,
  turnIsEnding,
} from './spending'
import type { Style } from './style'
import { dearestRentAhead, type Lot, meansOf, rentCanRuin, rentIsSure } from './survey'
import { DEAL_WEIGHTS, WEIGHTS } from './weights'

/** Under the advance the rent in its forecast is sure to come, so it goes further, in smaller steps. */
function bidderIn({ rules }: PublicView): Bidder {
  return labelPays(rules) ? { trust: 0.8, spite: 0.25, strides: 10 } : { trust: 0.4, spite: 0.25, strides: 3 }
}

/** Taking one group to some level, and buying it first if it is free. */
interface Plan {
  tile: number
  cost: Pops
  /** What the plan gains in all. */
  gain: number
  /** The part of that which comes of having fewer pops in hand. */
  relief: number
}

/** Weighs the rent that each level would bring against what the pops are worth in hand, and takes the best a pop. */
const buyOrBuild: Spender = (view, _random, taste = () => 1) => {
  const { offer, rollDue } = currentTurn(view.state)
  const ruinous = rentCanRuin(view)
  const pops = popsOnTurn(view)
  if (offer !== null) {
    if (!offerWithin(view, pops)) return null
    if (prefersAuction(view, bidderIn(view))) return null
    // Under debts half of the price can be raised again, so a group is always worth the risk.
    const worthIt = !ruinous || view.rules.debts || plansFor(outlookOf(view), ({ tile }) => tile === offer).length > 0
    return worthIt ? { type: 'buy' } : null
  }
  // Nobody else moves before an extra roll, so the only reason to build early is to have less to lose on it.
  const buildable = rollDue && rentIsSure(view) ? [] : buildsWithin(view, pops).map(({ tile }) => tile)
  if (buildable.length === 0) return null
  const plans = plansFor(outlookOf(view), ({ tile }) => buildable.includes(tile))
  const best = bestOf(
    plans,
    ({ tile, gain, cost }) => (gain / cost) * shareAtWork(view, groupAt(view.board, tile), pops) * taste(view, tile),
  )
  return rollDue && best && best.relief <= 0 ? null : buildOn(best)
}

export const hard: Style = {
  pick: (view) => shrewdPick(view, popsOnTurn(view)),
  prepare: mortgageIdle,
  spend: (view, random, taste) => (turnIsEnding(view) ? redeemUseful(view) : null) ?? buyOrBuild(view, random, taste),
  bid: (view, seat) => {
    const { pops } = playerAt(view.state, seat)
    const budget = Math.min(pops, meansOf(view, seat) - DEAL_WEIGHTS.reserve * dearestRentAhead(view, seat))
    const bidder = bidderIn(view)
    return shrewdBid(view, seat, bidder, Math.min(budget, auctionWorth(view, seat, bidder)))
  },
  trader: { margin: 0.15, envy: 0.7, roundsBetweenProposals: 3 },
  cards: { patience: 1, whim: 0.001 },
}

/** The plans for these groups that the seat can pay for and gains by. */
function plansFor(outlook: Outlook, isCandidate: (lot: Lot) => boolean): Plan[] {
  const { pops } = outlook.own
  const worthOf = popsWorth(outlook)
  const worthKept = worthOf(pops)
  const plans: Plan[] = []
  for (const lot of outlook.lots.filter(isCandidate)) {
    const isFree = lot.owner === null
    const before = isFree ? -WEIGHTS.promise * promiseOf(outlook, lot) : rentWorth(outlook, lot.tile, lot.rent)
    const highest = Math.min(MAX_LEVEL, lot.level + levelsLeft(outlook.view))
    for (let level = isFree ? 0 : lot.level + 1; level <= highest; level++) {
      const cost = (isFree ? lot.price : 0) + (level - lot.level) * buildCost(lot)
      if (cost > pops) break
      const relief = worthOf(pops - cost) - worthKept
      const gain = rentWorth(outlook, lot.tile, rentAt(outlook.view, lot.tile, level)) - before + relief
      if (gain > 0) plans.push({ tile: lot.tile, cost, gain, relief })
    }
  }
  return plans
}
