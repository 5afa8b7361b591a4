import { type Group, groupAt } from '../board/board'
import type { RuleRefusal } from '../commands'
import type { Play } from '../play'
import { holdingAt, MAX_LEVEL, playerAt, type Pops, type PublicView, type Seat, type Turn } from '../state'
import { levelsLeft } from './build-limit'

/** Half the price a level, rounded up. */
export function buildCost(group: Pick<Group, 'price'>): Pops {
  return Math.ceil(group.price / 2)
}

export function ownGroupRefusal({ state }: PublicView, seat: Seat, tile: number): RuleRefusal | null {
  const holding = state.groups[tile]
  if (holding?.owner !== seat) return 'notYourGroup'
  return holding.mortgaged ? 'mortgaged' : null
}

/** Why the group cannot take another level, paid or free. */
export function levelRefusal(view: PublicView, seat: Seat, tile: number): RuleRefusal | null {
  return ownGroupRefusal(view, seat, tile) ?? (holdingAt(view, tile).level < MAX_LEVEL ? null : 'fullyBuilt')
}

export function buildRefusal(view: PublicView, turn: Turn, tile: number): RuleRefusal | null {
  const { board, state } = view
  const refusal = levelRefusal(view, turn.seat, tile)
  if (refusal) return refusal
  if (!turn.hasRolled) return 'rollFirst'
  if (levelsLeft(view) <= 0) return 'buildLimit'
  return playerAt(state, turn.seat).pops < buildCost(groupAt(board, tile)) ? 'tooFewPops' : null
}

export function build(play: Play, seat: Seat, tile: number): void {
  const level = (play.state.groups[tile]?.level ?? 0) + 1
  const count = play.rules.buildLimit ? { built: (play.state.turn?.built ?? 0) + 1 } : null
  play.emit({ type: 'levelBuilt', seat, tile, level, pops: buildCost(groupAt(play.board, tile)), ...count })
}
