import type { Appearance } from '../league/roster'
import { type Stage, STAGES } from './stages'

/** By stage: every goal that a person has reached there, in any try. */
export type Stars = Record<string, string[]>

export function starsIn(appearances: readonly Appearance[]): Stars {
  const stars = new Map<string, string[]>()
  for (const { game, result } of appearances) {
    if (game.stage) stars.set(game.stage, [...new Set([...(stars.get(game.stage) ?? []), ...result.stars])])
  }
  return Object.fromEntries(stars)
}

export function isWon({ id }: Stage, stars: Stars): boolean {
  return stars[id]?.includes('win') === true
}

export function isOpen(stage: Stage, stars: Stars): boolean {
  const before = STAGES[STAGES.indexOf(stage) - 1]
  return !before || isWon(before, stars)
}

/** The first that is not won. After the Daesang, the first with a star left. */
export function nextStage(stars: Stars): Stage {
  const hasStarLeft = ({ id, goals }: Stage): boolean => Object.keys(goals).some((goal) => !stars[id]?.includes(goal))
  return STAGES.find((stage) => !isWon(stage, stars)) ?? STAGES.find(hasStarLeft) ?? (STAGES.at(-1) as Stage)
}
