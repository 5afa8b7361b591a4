import { CAST } from '../../src/engine/bots/cast'
import { BOT_LEVELS } from '../../src/engine/bots/levels'
import { playOut } from '../../src/engine/bots/self-play'
import { PRESETS } from '../../src/engine/house-rules'
import { percent, report, seriesOf } from './series'

const RULES = [{ roundLimit: 30 }, PRESETS.party, PRESETS.mogul]

/** Each level's rivals take turns to duel its plain bot, which they take for a person. An even match is the target. */
export function rivals({ games = 600 }) {
  for (const level of BOT_LEVELS) {
    const cast = CAST.filter((rival) => rival.level === level)
    for (const rules of RULES) {
      const series = seriesOf([level, level], rules, games)
      let points = 0
      for (let index = 0; index < games; index++) points += duel(series, cast, index)
      const isEven = Math.abs(points / games - 0.5) <= 3 * Math.sqrt(0.25 / games)
      report(series, `a rival wins ${percent(points / games)} of ${games}`, isEven)
    }
  }
}

/** Each pair of games has one rival and the same dice, with the seats swapped. A shared win is half a point. */
function duel({ seats, board, rules, judge, seed }, rivals, index) {
  const [pair, seat] = [Math.floor(index / 2), index % 2]
  const cast = [undefined, undefined].with(seat, rivals[pair % rivals.length])
  const { winners } = playOut({ strategies: seats, cast, board, rules, judge, seed: `${seed}/${pair}` }).state.outcome
  return winners.includes(seat) ? 1 / winners.length : 0
}
