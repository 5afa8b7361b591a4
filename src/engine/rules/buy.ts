import { groupAt } from '../board/board'
import type { RuleRefusal } from '../commands'
import type { Play } from '../play'
import { currentTurn, playerAt, type PublicView, type Seat, type Turn } from '../state'

/** A free group is offered to a player who has finished the first lap and has its price. */
export function offerGroup(play: Play, seat: Seat, tile: number): void {
  const { lapped, pops } = play.player(seat)
  if (play.rules.firstLap && !lapped) play.emit({ type: 'offerWithheld', seat, tile, reason: 'firstLap' })
  else if (pops < groupAt(play.board, tile).price)
    play.emit({ type: 'offerWithheld', seat, tile, reason: 'tooFewPops' })
  else play.emit({ type: 'offerOpened', seat, tile })
}

/** Building while the offer is open can leave too little for it. */
export function buyRefusal({ board, state }: PublicView, turn: Turn): RuleRefusal | null {
  if (turn.offer === null) return 'noOffer'
  return playerAt(state, turn.seat).pops < groupAt(board, turn.offer).price ? 'tooFewPops' : null
}

export function answerOffer(play: Play, answer: 'buy' | 'skip'): void {
  const { seat, offer: tile } = currentTurn(play.state)
  if (tile === null) throw new RangeError('No offer is open')
  if (answer === 'skip') play.emit({ type: 'offerSkipped', seat, tile })
  else play.emit({ type: 'groupBought', seat, tile, pops: groupAt(play.board, tile).price })
}
