import type { EventOf } from '../events'
import type { Play } from '../play'
import { remainingSeats, type Seat } from '../state'
import { leaveAuction } from './auctions'
import { sellUp, settle } from './debts'
import { isFanWarAbandoned } from './shows'
import { passTurn } from './turn'

/** Giving up in debt pays the owner the whole rent first. */
export function resign(play: Play, seat: Seat, takenOut?: true): void {
  const { debt } = play.state
  if (debt?.seat === seat) {
    sellUp(play, seat)
    settle(play, debt)
  }
  goBankrupt(play, seat, 'resigned', takenOut)
}

/** The last player who is not bankrupt wins. Otherwise the game goes on without waiting for the one who left. */
export function goBankrupt(play: Play, seat: Seat, reason: EventOf<'wentBankrupt'>['reason'], takenOut?: true): void {
  play.emit({ type: 'wentBankrupt', seat, reason, pops: play.player(seat).pops, ...(takenOut && { takenOut }) })
  const remaining = remainingSeats(play.state)
  if (remaining.length === 1) return play.emit({ type: 'gameEnded', winners: remaining, reason: 'lastStanding' })
  const { auction, debt } = play.state
  if (auction) leaveAuction(play, seat)
  if (debt?.to === seat) play.emit({ type: 'debtCancelled', seat: debt.seat, owner: seat })
  if (isFanWarAbandoned(play)) play.emit({ type: 'showCalledOff' })
  if (play.state.turn?.seat === seat) passTurn(play)
}
