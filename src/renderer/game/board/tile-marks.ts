import { rentAt } from '../../../engine/rules/rent'
import { isDoubled, setOwner } from '../../../engine/rules/sets'
import type { Pops, PublicView, Seat } from '../../../engine/state'

/** `resting`: one player has the whole set, but a mortgage on another of its groups stops the doubling. */
export type Standing = 'mortgaged' | 'doubled' | 'resting'

/** What a game adds to a tile's face. `fan` is -1 where it is nobody's bias. */
export interface TileMarks {
  owner?: Seat
  level?: number
  rent: Pops
  standing?: Standing
  fan: Seat
}

export function marksOf(view: PublicView, tile: number): TileMarks {
  const { owner, level } = view.state.groups[tile] ?? {}
  return { owner, level, rent: rentAt(view, tile), standing: standingOf(view, tile), fan: fanOf(view, tile) }
}

export function standingOf(view: PublicView, tile: number): Standing | undefined {
  if (view.state.groups[tile]?.mortgaged) return 'mortgaged'
  if (setOwner(view, tile) === null) return undefined
  return isDoubled(view, tile) ? 'doubled' : 'resting'
}

/** Who picked this tile as their bias, or -1. */
export function fanOf({ state }: PublicView, tile: number): Seat {
  return state.players.findLastIndex(({ bias }) => bias === tile)
}
