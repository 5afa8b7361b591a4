import type { EventOf } from '../events'
import type { Play } from '../play'
import { currentTurn, remainingSeats, type Seat } from '../state'
import { passTurn } from './turn'

/** The last player who is not bankrupt wins. */
export function goBankrupt(play: Play, seat: Seat, reason: EventOf<'wentBankrupt'>['reason']): void {
  play.emit({ type: 'wentBankrupt', seat, reason, pops: play.player(seat).pops })
  const remaining = remainingSeats(play.state)
  if (remaining.length === 1) play.emit({ type: 'gameEnded', winners: remaining, reason: 'lastStanding' })
  else if (currentTurn(play.state).seat === seat) passTurn(play)
}
