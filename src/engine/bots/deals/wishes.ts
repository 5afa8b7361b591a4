import { groupAt } from '../../board/board'
import { worthOf } from '../../rules/net-worth'
import { setOwner } from '../../rules/sets'
import { tradeRefusal } from '../../rules/trading'
import {
  currentTurn,
  holdingsOf,
  PROPOSALS_REMEMBERED_ROUNDS,
  type PublicView,
  type Seat,
  type Terms,
} from '../../state'
import { favouriteTile, type Rival } from '../cast'
import { popsOnTurn } from '../spending'
import type { Trader } from '../style'
import { dearestRentAhead, rentCanRuin, roundsLeft } from '../survey'
import { isGoodDeal, LAST_ROUNDS, mirrored } from './haggling'

/** Shares of a group's price: what it pays on top for its favourite, and what it may ask for one that it sells. */
const FOR_LOVE = 0.5
const ASKING = [1.1, 1.2, 1.35, 1.5]

/** It is short with less than this share of the starting pops. */
const SHORT = 0.1

/** What a rival asks of a person besides a set: its favourite, or pops when it is short of them. */
export function wishOf(rival: Rival, trader: Trader, view: PublicView, to: Seat): Terms | undefined {
  const { seat: from } = currentTurn(view.state)
  const favourite = favouriteTile(rival, view.board)
  const sales = salesTo(view, from, to, favourite).filter((terms) => isGoodDeal(trader, view, mirrored(terms)))
  return [...purchaseOf(view, from, to, favourite), ...sales].find((terms) => !tradeRefusal(view, terms, from))
}

/** Only while it would remember having asked, so that nobody can sell it the same group twice at a profit. */
function purchaseOf(view: PublicView, from: Seat, to: Seat, tile: number): Terms[] {
  const holding = view.state.groups[tile]
  const isTooLate = view.state.round > PROPOSALS_REMEMBERED_ROUNDS || roundsLeft(view) < LAST_ROUNDS
  if (holding?.owner !== to || setOwner(view, tile) !== null || isTooLate || rentCanRuin(view)) return []
  const group = groupAt(view.board, tile)
  const pops = worthOf(group, holding) + Math.ceil(FOR_LOVE * group.price)
  const isSafe = pops <= popsOnTurn(view) - dearestRentAhead(view, from)
  return isSafe ? [{ from, to, give: { tiles: [], pops }, get: { tiles: [tile], pops: 0 } }] : []
}

/** Its bare groups, at the lowest prices first. */
function salesTo(view: PublicView, from: Seat, to: Seat, favourite: number): Terms[] {
  if (popsOnTurn(view) >= SHORT * view.rules.startingPops) return []
  const spare = holdingsOf(view.state, from).filter(
    (lot) => lot.level === 0 && !lot.mortgaged && lot.tile !== favourite,
  )
  return ASKING.flatMap((share) =>
    spare.map(({ tile }) => {
      const pops = Math.round(share * groupAt(view.board, tile).price)
      return { from, to, give: { tiles: [tile], pops: 0 }, get: { tiles: [], pops } }
    }),
  )
}
