import { below } from './random'
import { groupAt } from '../board/board'
import { leastBid } from '../rules/auctions'
import { currentAuction, playerAt } from '../state'
import { redeemWithin } from './deals/mortgages'
import { picksWithin } from './deals/picking'
import type { Style } from './style'
import { bestOf, buildOn, buildsWithin, offerWithin, popsOnTurn, type Spender, turnIsEnding } from './spending'

/** It likes to see some of its starting pops still in hand. */
const NEST_EGG_SHARE = 0.2
const BUYING_MOOD = 0.8
const BUILDING_MOOD = 0.4
/** Decides between groups that are equally to its taste. */
const WHIM = 0.1

/** A casual player: buys most of what it lands on, builds now and then on a whim, and sits on pops. */
const spend: Spender = (view, random, taste) => {
  const pops = popsOnTurn(view)
  if (offerWithin(view, pops)) return random() < BUYING_MOOD ? { type: 'buy' } : null
  if (!turnIsEnding(view) || random() >= BUILDING_MOOD) return null
  const budget = pops - NEST_EGG_SHARE * view.rules.startingPops
  const redeem = redeemWithin(view, budget)
  if (redeem) return redeem
  const groups = buildsWithin(view, budget)
  if (taste) return buildOn(bestOf(groups, ({ tile }) => taste(view, tile) + WHIM * random()))
  return buildOn(groups[below(groups.length, random)])
}

export const easy: Style = {
  pick: (view, random) => {
    const groups = picksWithin(view, popsOnTurn(view))
    return groups[below(groups.length, random)]?.tile
  },
  spend,
  bid: (view, seat, random) => {
    const { price } = groupAt(view.board, currentAuction(view.state).tile)
    const least = leastBid(view.board, currentAuction(view.state))
    const limit = Math.min(price, playerAt(view.state, seat).pops)
    return least <= limit && random() < BUYING_MOOD ? least : null
  },
  trader: { margin: 0.05, envy: 0.5, roundsBetweenProposals: 5 },
  cards: { patience: 0, whim: 1 },
}
