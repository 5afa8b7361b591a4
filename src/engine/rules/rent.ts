import { type Group, groupAt } from '../board/board'
import type { Play } from '../play'
import type { Holding, Pops, PublicView, Seat } from '../state'
import { raisable, sellUp, settle } from './debts'
import { isDoubled } from './sets'
import { goBankrupt } from './winner'

const BASE_RATE = 10
const RATE_PER_LEVEL = 35
export const SET_FACTOR = 2

/** The printed rent: 10 % of the price, plus 35 points for each level, rounded up once. In a game, ask `rentAt`. */
export function rentFor(group: Pick<Group, 'price'>, level: number): Pops {
  return Math.ceil((group.price * (BASE_RATE + RATE_PER_LEVEL * level)) / 100)
}

/**
 * What a tile really charges: nothing while it is free or mortgaged, and double in a whole set.
 * With `level`, what it would charge at that level, once it is bought if it is free.
 */
export function rentAt(view: PublicView, tile: number, level = view.state.groups[tile]?.level): Pops {
  if (level === undefined || view.state.groups[tile]?.mortgaged) return 0
  return rentFor(groupAt(view.board, tile), level) * (isDoubled(view, tile) ? SET_FACTOR : 1)
}

/** Rent stops at what the payer has. Under knockout or debts, who cannot pay it in full is out. */
export function payRent(play: Play, seat: Seat, tile: number, { owner, mortgaged }: Holding): void {
  if (mortgaged) return play.emit({ type: 'rentWaived', seat, owner, tile })
  if (play.player(seat).guarded) return play.emit({ type: 'rentWaived', seat, owner, tile, guarded: true })
  const { debts, knockout } = play.rules
  const due = rentAt(play, tile)
  const missing = due - play.player(seat).pops
  if (debts && missing > 0) {
    if (raisable(play, seat) >= missing) return play.emit({ type: 'debtOpened', seat, owner, tile, due })
    sellUp(play, seat)
  }
  settle(play, { seat, to: owner, tile, due })
  if (missing > 0 && (debts || knockout)) goBankrupt(play, seat, 'knockout')
}
