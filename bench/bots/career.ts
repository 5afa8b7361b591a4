import { rivalOf } from '../../src/engine/bots/cast'
import { selfPlay } from '../../src/engine/bots/self-play'
import { isReached, judgeGoals } from '../../src/engine/career/goals'
import { boardOf, STAGES } from '../../src/engine/career/stages'
import { median } from '../../src/engine/median'
import { minutesOf } from './playing-time'
import { percent, report, seriesOf } from './series'

const WINS = { trainee: [0.7, 1], daesang: [0.2, 0.35] }

/** A normal bot plays the person's seat, and takes as long as a person would. */
export function career({ games = 400, seed }) {
  for (const stage of STAGES) {
    const series = seriesOf(['normal', ...Object.values(stage.rivals)], stage.rules, games)
    const played = Array.from({ length: games }, (_, index) => play(stage, series, `${seed ?? series.seed}/${index}`))
    const shareOf = (goal) => played.filter(({ stars }) => stars.includes(goal)).length / games
    const goals = Object.keys(stage.goals)
    const minutes = median(played.map((game) => game.minutes))
    const [least, most] = WINS[stage.id] ?? [0.2, 1]
    const isFair = shareOf('win') >= least && shareOf('win') <= most && goals.every((goal) => shareOf(goal) > 0)
    const isAsLongAsSaid = minutes >= 5 && minutes <= 20 && Math.abs(minutes - stage.minutes) <= 1
    const shares = goals.map((goal) => `${goal} ${percent(shareOf(goal))}`).join(', ')
    report(series, `${stage.id}, ${minutes.toFixed(1)} minutes, ${shares}`, isFair && isAsLongAsSaid)
  }
}

function play(stage, { seats, rules, judge }, seed) {
  const board = boardOf(stage)
  const cast = [undefined, ...Object.entries(stage.rivals).map(([name, bot]) => rivalOf({ name, bot }))]
  const setup = { strategies: seats, cast, board, rules, judge, seed: `${stage.id}/${seed}` }
  const played = [...selfPlay(setup)]
  const moves = played.map(({ events }) => events)
  const reached = judgeGoals(stage.goals, { board, rules, players: seats, moves }).filter(isReached)
  return { minutes: minutesOf(played, 1), stars: reached.map(({ goal }) => goal) }
}
