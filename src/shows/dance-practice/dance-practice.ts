// Watch a row of dance moves, and repeat it. Each row is new and longer, so a finished one gives nothing away.
import * as z from 'zod'
import type { BotLevel } from '../../engine/bots/levels'
import type { Random } from '../../engine/bots/random'
import { listOf } from '../../engine/list-schema'
import { oneOf } from '../luck'
import type { Show } from '../show'

export const MOVES = ['up', 'left', 'right', 'down'] as const
export type Move = (typeof MOVES)[number]

export const ROW_LENGTHS = [3, 5, 7, 9]
export const FLAWLESS_BONUS = 2
export const LEAD_IN_MS = 900
export const BEAT_MS = 620

/** A bot is sure of the first moves of a row, and may slip on each one after those. */
const MEMORIES: Record<BotLevel, { sureOf: number; slips: number }> = {
  easy: { sureOf: 1, slips: 0.3 },
  normal: { sureOf: 2, slips: 0.26 },
  hard: { sureOf: 3, slips: 0.2 },
}

export interface Take {
  length: number
  /** The moves that were right before the first mistake. */
  right: number
}

export const isFlawless = ({ length, right }: Take): boolean => right === length
export const pointsFor = (take: Take): number => take.right + (isFlawless(take) ? FLAWLESS_BONUS : 0)
export const watchingMs = (row: readonly Move[]): number => LEAD_IN_MS + row.length * BEAT_MS

function anyMoveBut(unwanted: Move | undefined, random: Random): Move {
  const others = MOVES.filter((move) => move !== unwanted)
  return oneOf(others, random)
}

/** No move comes twice running, which would be hard to see and easy to remember. */
function newRow(length: number, random: Random): Move[] {
  const row: Move[] = []
  while (row.length < length) row.push(anyMoveBut(row.at(-1), random))
  return row
}

export const dancePractice: Show<Move[], Move[], Take> = {
  name: 'dance-practice',
  calm: true,
  fewestPlayers: 2,
  together: false,
  oneLook: true,
  revealMs: 1400,
  answerSchema: listOf(z.enum(MOVES), { max: Math.max(...ROW_LENGTHS) }),
  task(random, earlier) {
    const length = ROW_LENGTHS[earlier.length]
    return length ? newRow(length, random) : null
  },
  allowedMs: (row) => watchingMs(row) + 6000 + row.length * 1200,
  playedMs: watchingMs,
  result({ task: row, answer }) {
    const mistake = row.findIndex((move, index) => move !== answer?.[index])
    return { length: row.length, right: mistake < 0 ? row.length : mistake }
  },
  score: (takes) => takes.reduce((sum, take) => sum + pointsFor(take), 0),
  botAnswer(level, row, _earlier, random) {
    const { sureOf, slips } = MEMORIES[level]
    return row.map((move, index) => (index >= sureOf && random() < slips ? anyMoveBut(move, random) : move))
  },
}
