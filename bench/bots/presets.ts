import { PRESETS } from '../../src/engine/house-rules'
import { median } from '../../src/engine/median'
import { normalBots, percent, report, seriesOf } from './series'
import { storiesOf } from './stories'

/** How lively each preset is between normal bots, and how long it stays open. */
export function presets({ games = 1000, players = [2, 4, 6], preset: only }) {
  for (const preset of only ? [only] : Object.keys(PRESETS)) {
    for (const count of players) {
      const series = seriesOf(normalBots(count), PRESETS[preset], games)
      const { all, decisions, leaderWins } = storiesOf(series)
      const exits = all('firstExit').filter(Boolean)
      const figures = [
        `${percent(decisions)} of turns have a decision`,
        exits.length > 0 ? `first exit in round ${median(exits)} (${exits.length} of ${games} games)` : 'no exit',
        `the half-time leader wins ${percent(leaderWins)}`,
        `${median(all('rounds'))} rounds and ${median(all('moves'))} moves`,
      ]
      report(series, figures.join(', '))
    }
  }
}
