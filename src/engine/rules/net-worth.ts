import { type Group, groupAt } from '../board/board'
import type { Play } from '../play'
import {
  type Holding,
  holdingsOf,
  type Outcome,
  playerAt,
  type Pops,
  type PublicView,
  remainingSeats,
  type Seat,
} from '../state'
import { buildCost } from './build'
import { loanFor } from './debts'

/** Pops, plus the price of each group, plus the cost of its levels, less any loans and the advance. */
export function netWorth({ board, state }: Pick<PublicView, 'board' | 'state'>, seat: Seat): Pops {
  const { pops, advance = 0 } = playerAt(state, seat)
  return holdingsOf(state, seat).reduce(
    (worth, holding) => worth + worthOf(groupAt(board, holding.tile), holding),
    pops - advance,
  )
}

export function worthOf(group: Group, { level, mortgaged }: Omit<Holding, 'owner'>): Pops {
  return group.price + level * buildCost(group) - (mortgaged ? loanFor(group) : 0)
}

/** Equal net worth shares the win. */
export function endOnNetWorth(play: Play, reason: Outcome['reason']): void {
  const seats = remainingSeats(play.state)
  const highest = Math.max(...seats.map((seat) => netWorth(play, seat)))
  play.emit({ type: 'gameEnded', winners: seats.filter((seat) => netWorth(play, seat) === highest), reason })
}
