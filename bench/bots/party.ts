import { groupsOf } from '../../src/engine/board/groups'
import { judgeByLot } from '../../src/engine/bots/self-play'
import { playSeries } from '../../src/engine/bots/series'
import { PRESETS } from '../../src/engine/house-rules'
import { CALL_OFF, guestWins } from './guest'
import { ruleOfThumb } from './rule-of-thumb'
import { normalBots, percent, report, seriesOf } from './series'
import { storiesOf } from './stories'

const FAIR = { least: 0.2, most: 0.3 }

/** Whether Party is fair, lively and open. */
export function party({ games = 2000 }) {
  const table = seriesOf(normalBots(4), PRESETS.party, games)
  const { all, decisions, deeds, leaderWins } = storiesOf(table)
  for (const seat of table.seats.keys()) {
    const wins = all('winners').filter((winners) => winners.includes(seat))
    row(table, `seat ${seat + 1} wins`, wins.length / games, FAIR)
  }
  row(table, 'turns with a decision', decisions, { least: 0.85 })
  report(table, `turns in which the bot did pick, buy, bid, build or play a card ${percent(deeds)}`)
  row(table, 'the half-time leader wins', leaderWins, { most: 0.45 })
  row(table, 'games with an exit', all('firstExit').filter(Boolean).length / games, { most: 0 })
}

/** Whether Party rewards skill, and not one simple plan. */
export function skill({ games = 2000 }) {
  const seriesWith = (seats, judge) => seriesOf(seats, PRESETS.party, games, judge)
  // The rule of thumb takes the place of a normal bot, and scores as one in the shows.
  for (const [level, most] of Object.entries({ normal: 0.35, hard: 0.25 })) {
    const series = seriesWith(['normal', level, level, level])
    row(series, 'the rule of thumb wins in place of the first', guestWins(series, ruleOfThumb), { most })
  }
  const even = seriesWith(['hard', ...normalBots(3)], judgeByLot)
  row(even, 'with shows by lot, the first wins', playSeries(even).wins[0] / games, { least: 0.32, slack: 0.04 })
  const duel = seriesWith(['normal', 'easy'])
  row(duel, 'the first wins', playSeries(duel).wins[0] / games, { least: 0.62 })
}

/** The games are shared between the biases, in whole turns of the table, and each bias has luck of its own. */
export function biases({ games = 10_000 }) {
  const table = seriesOf(normalBots(4), PRESETS.party, games)
  const groups = groupsOf(table.board)
  const gamesEach = table.seats.length * Math.ceil(games / groups.length / table.seats.length)
  for (const { tile, group } of groups) {
    const series = { ...table, games: gamesEach, seed: `${table.seed}/${tile}` }
    row(series, `${group.name} wins, of ${gamesEach},`, guestWins(series, picking(tile)), { ...FAIR, slack: 0.02 })
  }
}

/** A game in which an earlier seat took the group is called off. */
const picking = (tile) => (view, seat) => {
  const { round, turn, players, groups } = view.state
  if (round > 1 || turn.seat !== seat || players[seat].bias !== undefined) return undefined
  return groups[tile] ? CALL_OFF : { type: 'pick', tile }
}

/** A miss within `slack` is one that docs/bots.md owns up to. It is printed, and only a wider one fails the report. */
function row(series, measure, share, { least = 0, most = 1, slack = 0 }) {
  const aim = [least > 0 && `at least ${percent(least)}`, most < 1 && `at most ${percent(most)}`].filter(Boolean)
  const miss = Math.max(least - share, share - most)
  report(series, `${measure} ${percent(share)} (${aim.join(', ')}${miss > 0 ? ', MISSED' : ''})`, miss <= slack)
}
