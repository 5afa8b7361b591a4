import { type Group, groupAt } from '../board/board'
import type { Play } from '../play'
import type { Holding, Pops, Seat } from '../state'
import { goBankrupt } from './winner'

const BASE_RATE = 10
const RATE_PER_LEVEL = 35

/** 10 % of the price, plus 35 points for each level, rounded up once. */
export function rentFor(group: Pick<Group, 'price'>, level: number): Pops {
  return Math.ceil((group.price * (BASE_RATE + RATE_PER_LEVEL * level)) / 100)
}

/** Rent stops at what the payer has. Only under knockout does falling short end their game. */
export function payRent(play: Play, seat: Seat, tile: number, { owner, level }: Holding): void {
  const due = rentFor(groupAt(play.board, tile), level)
  const pops = play.payable(seat, due)
  play.emit({ type: 'rentPaid', seat, owner, tile, pops, due })
  if (play.rules.knockout && pops < due) goBankrupt(play, seat, 'knockout')
}
