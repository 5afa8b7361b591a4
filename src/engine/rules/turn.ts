import type { Play } from '../play'
import { currentTurn, remainingSeats } from '../state'
import { endOnNetWorth } from './net-worth'

/** The turn goes to the next remaining seat. Passing the last seat ends the round, and perhaps the game. */
export function passTurn(play: Play): void {
  const { state, rules } = play
  const seats = remainingSeats(state)
  const laterSeat = seats.find((seat) => seat > currentTurn(state).seat)
  if (laterSeat !== undefined) {
    play.emit({ type: 'turnStarted', seat: laterSeat, round: state.round })
  } else if (state.lastRound) {
    endOnNetWorth(play, state.round === rules.roundLimit ? 'roundLimit' : 'timeLimit')
  } else {
    play.emit({ type: 'turnStarted', seat: Math.min(...seats), round: state.round + 1 })
    if (state.round === rules.roundLimit) play.emit({ type: 'lastRoundCalled' })
  }
}
