import { BOT_LEVELS } from '../../src/engine/bots/levels'
import { playSeries } from '../../src/engine/bots/series'
import { PRESETS } from '../../src/engine/house-rules'
import { normalBots, percent, report, seriesOf } from './series'

const KNOCKOUT = { knockout: true, roundLimit: 60 }
const DUELS = [
  { seats: ['normal', 'easy'], rules: { roundLimit: 30 }, target: 0.75 },
  { seats: ['hard', 'greedy'], rules: { roundLimit: 30 }, target: 0.53 },
  { seats: ['hard', 'greedy'], rules: KNOCKOUT, target: 0.68 },
  { seats: ['hard', 'normal'], rules: KNOCKOUT, target: 0.55 },
]
const AIMS = [
  { seats: ['hard', 'greedy'], rules: PRESETS.party, aim: 0.55 },
  { seats: ['hard', 'greedy'], rules: PRESETS.mogul, aim: 0.62 },
  { seats: ['hard', ...normalBots(3)], rules: PRESETS.mogul, aim: 0.32 },
]
const LONGEST_MEDIAN = 80

export function wins({ games = 2000 }) {
  for (const { seats, rules, target } of DUELS) {
    const series = seriesOf(seats, rules, games)
    const share = playSeries(series).wins[0] / games
    report(series, `the first wins ${percent(share)} of ${games} (target ${percent(target)})`, share >= target)
  }
}

/** Unlike a target, an aim that is missed does not make the report fail. */
export function aims({ games = 2000 }) {
  for (const { seats, rules, aim } of AIMS) {
    const series = seriesOf(seats, rules, games)
    const share = playSeries(series).wins[0] / games
    report(series, `the first wins ${percent(share)} of ${games} (aim ${percent(aim)}${share < aim ? ', MISSED' : ''})`)
  }
}

export function length({ games = 1000 }) {
  for (const count of [2, 4, 6]) reportLength(seriesOf(normalBots(count), {}, games), LONGEST_MEDIAN)
}

export function mixes({ games = 1000, players = [2, 3, 4, 5, 6] }) {
  for (const seats of players.flatMap((count) => mixesOf(count, BOT_LEVELS))) reportLength(seriesOf(seats, {}, games))
}

function reportLength(series, medianUnder = Infinity) {
  const { games, wins, unfinished, rounds } = playSeries(series)
  const figure = `${games - unfinished} of ${games} finish, median ${rounds.median}, longest ${rounds.max}, wins ${wins}`
  report(series, figure, unfinished === 0 && rounds.median < medianUnder)
}

function mixesOf(count, levels) {
  if (count === 0) return [[]]
  return levels.flatMap((level, index) => mixesOf(count - 1, levels.slice(index)).map((rest) => [level, ...rest]))
}
