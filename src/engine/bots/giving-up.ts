import { netWorth } from '../rules/net-worth'
import { currentTurn, type PublicView, remainingSeats } from '../state'

export function isHopeless(view: PublicView): boolean {
  const { state, rules } = view
  if (rules.knockout || rules.roundLimit !== null || rules.timeLimit !== null || state.round < 25) return false
  const best = Math.max(...remainingSeats(state).map((seat) => netWorth(view, seat)))
  return netWorth(view, currentTurn(state).seat) < best * Math.min(0.95, 0.2 + state.round / 250)
}
