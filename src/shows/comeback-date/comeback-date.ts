// Three times, secretly pick a week worth 1 to 5. Those who pick the same one get nothing.
import * as z from 'zod'
import { oneOf } from '../luck'
import type { Show } from '../show'

export const WEEKS = [1, 2, 3, 4, 5]
const PICKS = 3

export interface Release {
  week: number | null
  rivalWeeks: number[]
  points: number
}

export const comebackDate: Show<{ pick: number }, number, Release> = {
  name: 'comeback-date',
  calm: true,
  fewestPlayers: 3,
  together: true,
  oneLook: false,
  revealMs: 3000,
  answerSchema: z.int().min(1).max(WEEKS.length),
  task: (_, earlier) => (earlier.length < PICKS ? { pick: earlier.length } : null),
  allowedMs: () => 12_000,
  playedMs: () => 0,
  result({ answer: week, others }) {
    const rivalWeeks = others.filter((other) => other !== null)
    return { week, rivalWeeks, points: week === null || rivalWeeks.includes(week) ? 0 : week }
  },
  score: (releases) => releases.reduce((sum, { points }) => sum + points, 0),
  botAnswer: (_level, _task, _earlier, random) => oneOf(WEEKS, random),
}
