import type { BotLevel } from '../engine/bots/levels'
import type { Random } from '../engine/bots/random'
import type { ShowJudge } from '../engine/bots/self-play'
import { Routine, settleAll } from './routine'
import { nextShow } from './running-order'
import type { Show } from './show'

/** A whole show at once. The scores are in the order of `levels`. */
export function scoresAmongBots(show: Show, levels: readonly BotLevel[], random: Random): number[] {
  const routines = levels.map(() => new Routine(show, random))
  while (routines.some(({ task }) => task !== null)) {
    const answers = routines.map((routine, index) => routine.botAnswer(levels[index] as BotLevel))
    settleAll(routines, answers)
  }
  return routines.map(({ score }) => score)
}

/** For self-play. `greedy` performs as `normal` does. */
export const judgeByRealShows: ShowJudge = (strategies, random) => {
  const show = nextShow({ players: strategies.length, calmOnly: false, earlier: [] }, random)
  const levels = strategies.map((strategy) => (strategy === 'greedy' ? 'normal' : strategy))
  return scoresAmongBots(show, levels, random)
}
