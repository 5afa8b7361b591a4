import { BACKSTAGE_CARDS, HAND_SIZE } from '../backstage-cards'
import type { Play } from '../play'
import { currentTurn, remainingSeats, type Seat } from '../state'
import { endOnNetWorth } from './net-worth'
import { openShowIfDue } from './shows'

/** The turn goes to the next remaining seat. Passing the last seat ends the round, perhaps with a show. */
export function passTurn(play: Play): void {
  const { state } = play
  const laterSeat = remainingSeats(state).find((seat) => seat > currentTurn(state).seat)
  if (laterSeat !== undefined) startTurn(play, laterSeat, state.round)
  else if (!openShowIfDue(play)) leaveRound(play, state.lastRound)
}

export function leaveRound(play: Play, wasLast: boolean): void {
  const { state, rules } = play
  if (wasLast) endOnNetWorth(play, state.round === rules.roundLimit ? 'roundLimit' : 'timeLimit')
  else startTurn(play, Math.min(...remainingSeats(state)), state.round + 1)
}

function startTurn(play: Play, seat: Seat, round: number): void {
  play.emit({ type: 'turnStarted', seat, round })
  if (round === play.rules.roundLimit && !play.state.lastRound) play.emit({ type: 'lastRoundCalled' })
  if (play.rules.backstage && round % 2 === 0) drawBackstageCard(play, seat)
}

/** One of the kinds that the player does not hold, unless their hand is full. */
function drawBackstageCard(play: Play, seat: Seat): void {
  const { hand = [] } = play.player(seat)
  if (hand.length >= HAND_SIZE) return
  const kinds = BACKSTAGE_CARDS.filter((kind) => !hand.includes(kind))
  play.emit({ type: 'backstageDrawn', seat, card: play.deal(kinds, { round: play.state.round, seat }) })
}
