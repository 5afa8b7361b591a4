import type { Command } from '../commands'
import { currentQuestion } from '../question'
import { raisePlan } from '../raise-plan'
import { currentTurn, playerAt, type Pops, type PublicView, type Seat } from '../state'
import { hasPickLeft } from './deals/picking'
import { buyOrBuild, normal } from './normal'
import type { Random } from './random'
import { nextStep, withPops } from './spending'

/**
 * A stand-in or a timer plays someone else's game. It picks, buys and builds as `normal` would if the allowance were
 * all that it had, raises a debt at the least loss, and leaves every other deal to the seat's owner.
 */
export function standInCommand(view: PublicView, seat: Seat, allowance: Pops, random: Random): Command {
  const { state } = view
  const { kind, silence } = currentQuestion(view)
  if (silence === null) throw new RangeError(`No command answers a ${kind}`)
  if (silence !== 'standIn') return silence
  if (kind === 'debt') return raisePlan(view, seat).commands[0] as Command
  const allowed = withPops(view, seat, Math.min(allowance, playerAt(state, seat).pops))
  if (currentTurn(state).hasRolled) return buyOrBuild(allowed) ?? nextStep(view)
  const tile = hasPickLeft(view, seat) ? normal.pick(allowed, random) : undefined
  return tile === undefined ? { type: 'roll' } : { type: 'pick', tile }
}
