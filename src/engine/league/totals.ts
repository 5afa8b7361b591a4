import * as z from 'zod'
import { BOT_LEVELS, type BotLevel } from '../bots/levels'
import { popsSchema } from '../state'
import type { Appearance } from './roster'
import type { Result, Summary } from './summary'

const count = z.int().min(0)
const scoreSchema = z.object({ games: count, wins: count })

export const totalsSchema = scoreSchema.extend({
  /** Wins in a row: now, and at best. */
  streak: count,
  bestStreak: count,
  /** The most in one game. */
  records: z.object({ worth: popsSchema, biggestRent: popsSchema, levels: count }),
  /** Alone against bots, by the strongest of them. */
  solo: z.object({ easy: scoreSchema, normal: scoreSchema, hard: scoreSchema }),
})

type Totals = z.infer<typeof totalsSchema>

export function totalsOf(appearances: readonly Appearance[]): Totals {
  const solo = { easy: { games: 0, wins: 0 }, normal: { games: 0, wins: 0 }, hard: { games: 0, wins: 0 } }
  const totals = { games: 0, wins: 0, streak: 0, bestStreak: 0, records: recordsIn(appearances), solo }
  for (const [game, won] of outcomesIn(appearances)) {
    const level = soloLevelOf(game)
    for (const score of level ? [totals, solo[level]] : [totals]) {
      score.games += 1
      score.wins += Number(won)
    }
    totals.streak = won ? totals.streak + 1 : 0
    totals.bestStreak = Math.max(totals.bestStreak, totals.streak)
  }
  return totals
}

/** Whether each game was won. A shared win is a win, and two seats that were merged are one game. */
function outcomesIn(appearances: readonly Appearance[]): Map<Summary, boolean> {
  const outcomes = new Map<Summary, boolean>()
  for (const { game, result } of appearances) outcomes.set(game, result.won || outcomes.get(game) === true)
  return outcomes
}

/** A game that ended in its first round shows only what it was set up with. */
function recordsIn(appearances: readonly Appearance[]): Totals['records'] {
  const played = appearances.filter(({ game }) => game.rounds > 1)
  const best = (field: keyof Totals['records'] & keyof Result): number =>
    played.reduce((most, { result }) => Math.max(most, result[field]), 0)
  return { worth: best('worth'), biggestRent: best('biggestRent'), levels: best('levels') }
}

function soloLevelOf({ players }: Summary): BotLevel | undefined {
  const isSolo = players.filter(({ bot }) => !bot).length === 1
  return isSolo ? BOT_LEVELS.findLast((level) => players.some(({ bot }) => bot === level)) : undefined
}
