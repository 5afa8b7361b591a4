import type { Board } from '../board/board'
import type { HouseRules } from '../house-rules'
import { median } from '../median'
import type { State } from '../state'
import { MAX_ROUNDS, playOut, type SelfPlaySetup, type ShowJudge } from './self-play'
import type { Strategy } from './strategies'

export interface Series {
  seats: readonly Strategy[]
  games: number
  seed: number | string
  board: Board
  rules: HouseRules
  judge?: ShowJudge
}

export interface SeriesResult {
  games: number
  /** In the order of `seats`. A shared win counts for each winner. */
  wins: number[]
  unfinished: number
  rounds: { median: number; max: number }
}

/** With each game, the next of the seats goes first. */
export function gameOfSeries({ seats, seed, board, rules, judge }: Series, index: number): SelfPlaySetup {
  const first = index % seats.length
  return {
    strategies: [...seats.slice(first), ...seats.slice(0, first)],
    board,
    rules,
    judge,
    seed: `${seed}/${index}`,
  }
}

export function playSeries(series: Series, onGame?: (end: State) => void): SeriesResult {
  const { seats, games } = series
  const wins = seats.map(() => 0)
  const rounds: number[] = []
  let unfinished = 0
  for (let index = 0; index < games; index++) {
    const { state } = playOut(gameOfSeries(series, index))
    for (const winner of state.outcome?.winners ?? []) {
      const listed = (winner + index) % seats.length
      wins[listed] = (wins[listed] ?? 0) + 1
    }
    if (!state.outcome) unfinished += 1
    rounds.push(Math.min(state.round, MAX_ROUNDS))
    onGame?.(state)
  }
  return {
    games,
    wins,
    unfinished,
    rounds: { median: median(rounds), max: rounds.reduce((a, b) => Math.max(a, b), 0) },
  }
}
