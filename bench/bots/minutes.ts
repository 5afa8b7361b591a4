import { selfPlay } from '../../src/engine/bots/self-play'
import { gameOfSeries } from '../../src/engine/bots/series'
import { PRESETS } from '../../src/engine/house-rules'
import { median } from '../../src/engine/median'
import { minutesOf } from './playing-time'
import { normalBots, report, seriesOf } from './series'

const SEATS = 4

/** How long games take at normal speed, when one of four seats takes a person's time, and when all do. */
export function minutes({ games = 100, preset: only }) {
  for (const preset of only ? [only] : ['classic', 'party', 'mogul']) {
    const series = seriesOf(normalBots(SEATS), PRESETS[preset], games)
    const played = Array.from({ length: games }, (_, index) =>
      Array.from(selfPlay(gameOfSeries(series, index)), ({ cause, events }) => ({ cause, events })),
    )
    for (const people of [1, SEATS]) {
      const lengths = played.map((moves) => Math.round(minutesOf(moves, people))).sort((one, other) => one - other)
      const long = lengths[Math.floor(0.9 * games)]
      report(series, `with ${people} playing, ${median(lengths)} minutes, and one game in ten takes ${long} or more`)
    }
  }
}
