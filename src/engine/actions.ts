import type { Command, RuleRefusal } from './commands'
import { buildRefusal } from './rules/build'
import { buyRefusal } from './rules/buy'
import { holdingsOf, type PublicView, type Seat } from './state'

/** Why the rules forbid this command now, or null if they allow it. */
export function refusalFor(view: PublicView, seat: Seat, command: Command): RuleRefusal | null {
  const { turn, players } = view.state
  if (!turn) return 'gameOver'
  if (players[seat]?.bankrupt !== false) return 'notPlaying'
  if (command.type === 'resign') return null
  if (turn.seat !== seat) return 'notYourTurn'
  switch (command.type) {
    case 'roll':
      if (turn.offer !== null) return 'offerOpen'
      return turn.rollDue ? null : 'noRollLeft'
    case 'buy':
      return buyRefusal(view, turn)
    case 'skip':
      return turn.offer === null ? 'noOffer' : null
    case 'build':
      return buildRefusal(view, turn, command.tile)
    case 'endTurn':
      if (turn.offer !== null) return 'offerOpen'
      return turn.rollDue ? 'rollFirst' : null
  }
}

const TURN_COMMANDS: Command[] = [{ type: 'roll' }, { type: 'buy' }, { type: 'skip' }, { type: 'endTurn' }]

/** Every command that this seat may give now. */
export function actionsFor(view: PublicView, seat: Seat): Command[] {
  const candidates: Command[] = []
  if (view.state.turn?.seat === seat) {
    candidates.push(...TURN_COMMANDS)
    for (const { tile } of holdingsOf(view.state, seat)) candidates.push({ type: 'build', tile })
  }
  candidates.push({ type: 'resign' })
  return candidates.filter((command) => refusalFor(view, seat, command) === null)
}
