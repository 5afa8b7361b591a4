import type { GameEvent } from '../../../engine/events'
import type { Outcome } from '../../../engine/state'
import type { Frame } from './animation-queue'

export const HIDDEN_TOTAL = '?'

export const isOnWorth = ({ reason }: Outcome): boolean => reason !== 'lastStanding'

const decidesOnWorth = (event: GameEvent): boolean =>
  (event.type === 'showJudged' && event.occasion === 'final') || (event.type === 'gameEnded' && isOnWorth(event))

/** From the opening of the last show, or else from the game's end. Its prizes are paid between the two. */
export function areTotalsHidden({ state, played, beat }: Frame): boolean {
  if (state.show?.occasion === 'final' || (state.outcome && isOnWorth(state.outcome))) return true
  return played.some(decidesOnWorth) || (beat !== null && decidesOnWorth(beat.event))
}
