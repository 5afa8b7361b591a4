import { selfPlay } from '../../src/engine/bots/self-play'
import { gameOfSeries } from '../../src/engine/bots/series'
import { PRESETS } from '../../src/engine/house-rules'
import { median } from '../../src/engine/median'
import { botDelayMs } from '../../src/protocol/pacing'
import { normalBots, report, seriesOf } from './series'

/** Assumed, not measured on people: a press that needs no thought, any other, and a show with its introduction. */
const PERSON_MS = { routine: 1500, choice: 4000, show: 45_000 }
const ROUTINE = ['roll', 'endTurn']
const SEATS = 4

/** How long games take at normal speed, when one of four seats takes a person's time, and when all do. */
export function minutes({ games = 100, preset: only }) {
  for (const preset of only ? [only] : ['classic', 'party', 'mogul']) {
    const series = seriesOf(normalBots(SEATS), PRESETS[preset], games)
    const played = Array.from({ length: games }, (_, index) => timesOf(gameOfSeries(series, index)))
    for (const people of [1, SEATS]) {
      const lengths = played.map((times) => Math.round(times(people) / 60_000)).sort((one, other) => one - other)
      const long = lengths[Math.floor(0.9 * games)]
      report(series, `with ${people} playing, ${median(lengths)} minutes, and one game in ten takes ${long} or more`)
    }
  }
}

function timesOf(setup) {
  let watching = 0
  const thinking = Array(SEATS).fill(0)
  for (const { cause, events } of selfPlay(setup)) {
    watching += botDelayMs(events, 'normal')
    if (events.some(({ type }) => type === 'showOpened')) watching += PERSON_MS.show
    if (cause.command) thinking[cause.seat] += PERSON_MS[ROUTINE.includes(cause.command.type) ? 'routine' : 'choice']
  }
  return (people) => thinking.slice(0, people).reduce((sum, ms) => sum + ms, watching)
}
