import type { Play } from '../play'
import type { Seat } from '../state'

export const JAIL_FEE = 50
export const JAIL_ATTEMPTS = 3

/** Doubles or the third miss sets the player free. Returns whether they now move this roll. */
export function attemptEscape(play: Play, seat: Seat, doubles: boolean): boolean {
  if (doubles) {
    play.emit({ type: 'jailLeft', seat, by: 'doubles', pops: 0 })
    return true
  }
  const attempt = play.player(seat).jailMisses + 1
  if (attempt >= JAIL_ATTEMPTS) {
    play.emit({ type: 'jailLeft', seat, by: 'fee', pops: play.payable(seat, JAIL_FEE) })
    return true
  }
  play.emit({ type: 'jailAttemptMissed', seat, attempt, rollAgain: play.rules.jail === 'threeInOneTurn' })
  return false
}
