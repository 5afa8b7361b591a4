// Three times, secretly pick a week worth 1 to 5. Those who pick the same one get nothing.
import * as z from 'zod'
import type { BotLevel } from '../../engine/bots/levels'
import type { Show } from '../show'

export const WEEKS = [1, 2, 3, 4, 5]
/** The last comeback counts double, so that nobody is out of it before then. */
export const COMEBACK_FACTORS = [1, 1, 2]
/** The weeks are turned from the cheapest to the dearest, this far apart. */
export const WEEK_MS = 480
export const ALL_WEEKS_MS = (WEEKS.length + 0.5) * WEEK_MS
/** What a bot expects of its rivals before it has seen them pick. */
const USUAL_PICKS = [1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5]
const USUAL_RIVALS = 3

export interface Release {
  /** Null if none was picked in time. */
  week: number | null
  rivalWeeks: number[]
  points: number
}

function chanceOfBeingAlone(week: number, earlier: readonly Release[]): number {
  const picks = [...USUAL_PICKS, ...earlier.flatMap(({ rivalWeeks }) => rivalWeeks)]
  const share = picks.filter((pick) => pick === week).length / picks.length
  return (1 - share) ** (earlier.at(-1)?.rivalWeeks.length ?? USUAL_RIVALS)
}

/** How much a bot is drawn to a week. An easy one is shy, and a hard one watches where its rivals go. */
const LEANINGS: Record<BotLevel, (week: number, earlier: readonly Release[]) => number> = {
  easy: (week) => 1 / week,
  normal: () => 1,
  hard: (week, earlier) => week ** 2 * chanceOfBeingAlone(week, earlier),
}

export const comebackDate: Show<{ factor: number }, number, Release> = {
  name: 'comeback-date',
  calm: true,
  fewestPlayers: 3,
  together: true,
  oneLook: false,
  revealMs: 4500,
  answerSchema: z.int().min(1).max(WEEKS.length),
  task(_random, earlier) {
    const factor = COMEBACK_FACTORS[earlier.length]
    return factor ? { factor } : null
  },
  allowedMs: () => 15_000,
  playedMs: () => 0,
  result({ task, answer: week, others }) {
    const rivalWeeks = others.filter((other) => other !== null)
    return { week, rivalWeeks, points: week === null || rivalWeeks.includes(week) ? 0 : week * task.factor }
  },
  score: (releases) => releases.reduce((sum, { points }) => sum + points, 0),
  botAnswer(level, _task, earlier, random) {
    const leanings = WEEKS.map((week) => LEANINGS[level](week, earlier))
    let left = random() * leanings.reduce((sum, leaning) => sum + leaning)
    for (const [index, leaning] of leanings.entries()) {
      left -= leaning
      if (left < 0) return index + 1
    }
    return WEEKS.length
  },
}
