import type { PublicView } from '../state'

/** How many more levels the seat on turn may pay for in this turn. */
export function levelsLeft({ rules, state }: PublicView): number {
  return rules.buildLimit ? rules.buildLimit - (state.turn?.built ?? 0) : Infinity
}
