import { groupAt } from '../board/board'
import type { RuleRefusal } from '../commands'
import type { Play } from '../play'
import { playerAt, type PublicView, type Seat, type Turn } from '../state'
import { freeTiles } from './buy'

/** One free group at its price, in round 1 and before the first roll. The first-lap rule does not apply. */
export function pickRefusal(view: PublicView, turn: Turn, tile: number): RuleRefusal | null {
  const { bias, pops } = playerAt(view.state, turn.seat)
  if (bias !== undefined) return 'alreadyPicked'
  if (view.state.round > 1 || turn.hasRolled) return 'tooLateToPick'
  if (view.board.tiles[tile]?.kind !== 'group' || view.state.groups[tile]) return 'notFree'
  return pops < groupAt(view.board, tile).price ? 'tooFewPops' : null
}

/** The groups that the seat on turn may pick now. */
export function biasChoices(view: PublicView, turn: Turn): number[] {
  if (!view.rules.bias || view.state.round > 1) return []
  return freeTiles(view).filter((tile) => pickRefusal(view, turn, tile) === null)
}

export function pickBias(play: Play, seat: Seat, tile: number): void {
  play.emit({ type: 'biasPicked', seat, tile, pops: groupAt(play.board, tile).price })
}
