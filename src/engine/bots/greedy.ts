import { groupAt } from '../board/board'
import { leastBid } from '../rules/auctions'
import { currentAuction } from '../state'
import { picksWithin } from './deals/picking'
import type { Style } from './style'
import { bestOf, buildOn, buildsWithin, offerWithin, popsOnTurn, type Spender, turnIsEnding } from './spending'

/** It buys whenever it can, and last in its turn builds on the dearest group that it can. */
const spend: Spender = (view) => {
  const pops = popsOnTurn(view)
  if (offerWithin(view, pops)) return { type: 'buy' }
  return turnIsEnding(view) ? buildOn(bestOf(buildsWithin(view, pops), ({ price }) => price)) : null
}

/** The yardstick: it picks the dearest group, bids the least while that is within the price, and neither trades nor plays cards. */
export const greedy: Style = {
  pick: (view) => bestOf(picksWithin(view, popsOnTurn(view)), ({ price }) => price)?.tile,
  spend,
  bid: ({ board, state }) => {
    const auction = currentAuction(state)
    const least = leastBid(board, auction)
    return least <= groupAt(board, auction.tile).price ? least : null
  },
  trader: null,
  cards: null,
}
