import { stateAfter } from '../../apply-event'
import { groupAt } from '../../board/board'
import { biddersAwaited, leastBid } from '../../rules/auctions'
import { currentAuction, currentTurn, freshAuction, playerAt, type Pops, type PublicView, type Seat } from '../../state'
import { forecast } from './forecast'

/** What it bids for a group with no rent at stake, as a share of the price. Its pops may win a better bargain later. */
const BARE_WORTH = 0.9

export interface Bidder {
  /** How much of the rent in its forecast it will pay for today. */
  trust: number
  /** How much it will pay to keep a group from the rival who wants it most, as a share of that rival's gain. */
  spite: number
  /** Each raise goes one part in this many of the way to its limit. */
  strides: number
}

/** The most that the group at auction is worth to a seat: nearly its price, and more or less by the rent that is at stake. */
export function auctionWorth(
  view: PublicView,
  seat: Seat,
  { trust, spite }: Bidder,
  auction = currentAuction(view.state),
): Pops {
  const { tile, passed } = auction
  const { price } = groupAt(view.board, tile)
  const gainFor = (buyer: Seat) => {
    const pops = Math.min(price, playerAt(view.state, buyer).pops)
    const state = stateAfter(view.state, [{ type: 'auctionWon', seat: buyer, tile, pops }])
    return forecast({ ...view, state }, buyer) - forecast(view, buyer) - (price - pops)
  }
  const rivals = rivalBidders(view, seat, tile).filter((rival) => !passed.includes(rival))
  const denied = Math.max(0, ...rivals.map(gainFor))
  return Math.floor(BARE_WORTH * price + (trust * (gainFor(seat) + spite * denied)) / (1 + spite))
}

/** Whether the seat on turn would rather try for the group on offer at an auction than pay its price. */
export function prefersAuction(view: PublicView, bidder: Bidder): boolean {
  const { seat, offer } = currentTurn(view.state)
  if (offer === null || !view.rules.auctions) return false
  const { price } = groupAt(view.board, offer)
  return isCheaperAtAuction(view, offer) || auctionWorth(view, seat, bidder, freshAuction(offer)) < price
}

/** Opens with the least, and then raises in strides towards its limit, so that a duel is soon over. */
export function briskBid(view: PublicView, seat: Seat, { strides }: Bidder, limit: Pops): Pops | null {
  const auction = currentAuction(view.state)
  const least = leastBid(view.board, auction)
  if (least > limit) return null
  const jump = auction.bid === null ? least : least + Math.floor((limit - least) / strides)
  return Math.max(least, Math.min(jump, closingBid(view, seat)))
}

/** Ends the auction at once with a bid that no rival can top, if that is a bargain. */
export function shrewdBid(view: PublicView, seat: Seat, bidder: Bidder, limit: Pops): Pops | null {
  const auction = currentAuction(view.state)
  const closing = Math.max(closingBid(view, seat), leastBid(view.board, auction))
  const isBargain = closing <= Math.min(limit, groupAt(view.board, auction.tile).price)
  return isBargain ? closing : briskBid(view, seat, bidder, limit)
}

/** Whether the seat on turn is sure to get the group on offer for less by skipping it. Nobody raises pops in an auction. */
function isCheaperAtAuction(view: PublicView, tile: number): boolean {
  const richest = richestOf(view, rivalBidders(view, currentTurn(view.state).seat, tile))
  return leastBid(view.board, { tile, bid: richest }) < groupAt(view.board, tile).price
}

/** The lowest bid that leaves every rival short of the next. */
function closingBid(view: PublicView, seat: Seat): Pops {
  const { tile, passed } = currentAuction(view.state)
  const rivals = rivalBidders(view, seat, tile).filter((rival) => !passed.includes(rival))
  const step = leastBid(view.board, { tile, bid: 0 })
  return richestOf(view, rivals) - step + 1
}

function rivalBidders(view: PublicView, seat: Seat, tile: number): Seat[] {
  return biddersAwaited(view, freshAuction(tile)).filter((rival) => rival !== seat)
}

function richestOf({ state }: PublicView, seats: Seat[]): Pops {
  return Math.max(0, ...seats.map((seat) => playerAt(state, seat).pops))
}
