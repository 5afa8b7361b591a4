import type { Board } from '../board/board'
import type { BotLevel } from '../bots/levels'
import type { HouseRules } from '../house-rules'
import type { Appearance } from '../league/roster'
import { sameData } from '../record/same-data'
import { boardOf, type Stage, stageCalled, STAGES } from './stages'

/** By stage: every goal that a person has reached there, in any try. */
export type Stars = Record<string, string[]>

interface SetUp {
  stage?: string
  board: Board
  rules: HouseRules
  players: readonly { bot: BotLevel | null }[]
}

/** The stage that a game says it is, provided that it has that stage's board, rules and seats. */
export function stageOf({ stage: id, board, rules, players }: SetUp): Stage | undefined {
  const stage = stageCalled(id)
  if (!stage) return undefined
  const found = { board, rules, seats: players.map(({ bot }) => bot) }
  const seats = [null, ...Object.values(stage.rivals)]
  return sameData(found, { board: { ...boardOf(stage), id: board.id }, rules: stage.rules, seats }) ? stage : undefined
}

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
