import { seededRandom } from '../../src/engine/bots/random'
import { nextMove, selfPlay } from '../../src/engine/bots/self-play'
import { gameOfSeries } from '../../src/engine/bots/series'
import { publicView } from '../../src/engine/game'
import { PRESETS } from '../../src/engine/house-rules'
import { report, seriesOf } from './series'

const TARGET_MS = 50

/** Times every decision in games between six hard bots, the first on a new board included. */
export function speed({ games = 50 }) {
  for (const rules of [{}, { knockout: true, jail: 'onePerTurn' }, PRESETS.party, PRESETS.mogul]) {
    const series = seriesOf(Array(6).fill('hard'), rules, games)
    const random = seededRandom(series.seed)
    const times = []
    for (let index = 0; index < games; index++) {
      for (const { game } of selfPlay(gameOfSeries(series, index))) {
        if (game.state.outcome) break
        const start = performance.now()
        nextMove(series.seats, publicView(game), random)
        times.push(performance.now() - start)
      }
    }
    times.sort((a, b) => a - b)
    const p99 = times[Math.floor(0.99 * times.length)]
    const figure = `99 % of ${times.length} decisions within ${p99.toFixed(2)} ms, slowest ${times.at(-1).toFixed(1)} ms`
    report(series, figure, p99 < TARGET_MS)
  }
}
