// Tap as hearts reach the line, in a pattern that grows.
import * as z from 'zod'
import type { BotLevel } from '../../engine/bots/levels'
import type { Random } from '../../engine/bots/random'
import { listOf } from '../../engine/list-schema'
import { around, shuffled } from '../luck'
import type { Show } from '../show'
import { type Chant, judge, type Verse } from './judging'

/** Each verse is quicker than the last, and each of its bars has so many hearts. */
export const VERSES = [
  { beatMs: 620, bars: [3, 4] },
  { beatMs: 540, bars: [4, 5, 6] },
  { beatMs: 480, bars: [5, 6, 6, 7] },
]
export const MOST_TAPS = 64
/** The beats before the first heart, and the time after the last bar in which a lagging tap may still come. */
const COUNT_IN = 4
const TAIL_MS = 300

/** How far off the beat a bot's taps are, and the share of hearts that it lets pass. */
const BOTS: Record<BotLevel, { spreadMs: number; lapses: number }> = {
  easy: { spreadMs: 68, lapses: 0.16 },
  normal: { spreadMs: 48, lapses: 0.08 },
  hard: { spreadMs: 34, lapses: 0.04 },
}

/** The beats of a bar, in the order in which they join the pattern. Luck picks only among equally hard ones. */
function growingPattern(random: Random): number[] {
  const [weak, otherWeak] = shuffled([1, 3], random) as [number, number]
  const [offbeat, ...laterOffbeats] = shuffled([0.5, 1.5, 2.5], random) as [number, number, number]
  return [0, 2, weak, otherWeak, offbeat, ...laterOffbeats]
}

function verseAt(number: number, random: Random): Verse | null {
  const plan = VERSES[number]
  if (!plan) return null
  const pattern = growingPattern(random)
  const beats = plan.bars.flatMap((size, bar) => pattern.slice(0, size).map((beat) => COUNT_IN + bar * 4 + beat))
  const hearts = beats.map((beat) => beat * plan.beatMs).sort((one, other) => one - other)
  const doubled = number === VERSES.length - 1 ? (plan.bars.at(-1) as number) : 0
  return { number, beatMs: plan.beatMs, hearts, doubleFrom: hearts.length - doubled }
}

export function lengthMs({ hearts, beatMs }: Verse): number {
  return Math.ceil((hearts.at(-1) as number) / (4 * beatMs)) * 4 * beatMs + TAIL_MS
}

export const fanchant: Show<Verse, number[], Chant> = {
  name: 'fanchant',
  calm: false,
  fewestPlayers: 2,
  together: false,
  oneLook: true,
  revealMs: 1400,
  answerSchema: listOf(z.int().min(0).max(20_000), { max: MOST_TAPS }),
  task: (random, earlier) => verseAt(earlier.length, random),
  allowedMs: (verse) => lengthMs(verse) + 500,
  playedMs: lengthMs,
  result: ({ task, answer }) => judge(task, answer ?? []),
  score: (chants) => chants.reduce((sum, { points }) => sum + points, 0),
  botAnswer(level, { hearts }, _earlier, random) {
    const { spreadMs, lapses } = BOTS[level]
    const form = around(1, 0.25, random)
    return hearts.filter(() => random() >= lapses * form).map((at) => Math.round(around(at, spreadMs * form, random)))
  },
}
