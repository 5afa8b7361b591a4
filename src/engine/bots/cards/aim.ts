import { paymentOf } from '../../rules/advance'
import { netWorth } from '../../rules/net-worth'
import { START_BONUS } from '../../rules/start'
import { currentTurn, type Pops, type PublicView, type Seat } from '../../state'
import { rivalsOf, sumOf } from '../survey'

/** A rival who is this much richer than another is nearly three times the threat. */
const CLEAR_LEAD = 1.5 * START_BONUS

/** The table as the seat on turn sees it when it aims a card. */
export interface Aim {
  view: PublicView
  seat: Seat
  /** By seat: how much a rival's loss counts as its own gain. It is highest for the leader, and adds up to 1. */
  threats: number[]
}

export function aimOf(view: PublicView): Aim {
  const { seat } = currentTurn(view.state)
  const rivals = rivalsOf(view, seat)
  const highest = Math.max(...rivals.map((rival) => netWorth(view, rival)))
  const weights = view.state.players.map((_, each) =>
    rivals.includes(each) ? Math.exp((netWorth(view, each) - highest) / CLEAR_LEAD) : 0,
  )
  const total = sumOf(weights, (weight) => weight)
  return { view, seat, threats: weights.map((weight) => weight / total) }
}

/** What the seat on turn gains on its rivals when one player owes another. One of the two is that seat. */
export function paymentWorth({ view, seat, threats }: Aim, from: Seat, to: Seat, due: Pops): number {
  const { pops, label } = paymentOf(view, from, due)
  const lost = pops + (label ? label.owed - label.paid : 0)
  return from === seat ? -lost - (threats[to] ?? 0) * pops : pops + (threats[from] ?? 0) * lost
}
