import { groupAt } from '../board/board'
import type { Play } from '../play'
import { holdingsOf, type Outcome, playerAt, type Pops, type PublicView, remainingSeats, type Seat } from '../state'
import { buildCost } from './build'

/** Pops, plus the price of each group, plus the cost of its levels. */
export function netWorth({ board, state }: Pick<PublicView, 'board' | 'state'>, seat: Seat): Pops {
  return holdingsOf(state, seat).reduce((worth, { tile, level }) => {
    const group = groupAt(board, tile)
    return worth + group.price + level * buildCost(group)
  }, playerAt(state, seat).pops)
}

/** Equal net worth shares the win. */
export function endOnNetWorth(play: Play, reason: Outcome['reason']): void {
  const seats = remainingSeats(play.state)
  const highest = Math.max(...seats.map((seat) => netWorth(play, seat)))
  play.emit({ type: 'gameEnded', winners: seats.filter((seat) => netWorth(play, seat) === highest), reason })
}
