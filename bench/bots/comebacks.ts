import { COMEBACK_ROUNDS } from '../../src/engine/bots/giving-up'
import { seededRandom } from '../../src/engine/bots/random'
import { selfPlay } from '../../src/engine/bots/self-play'
import { gameOfSeries } from '../../src/engine/bots/series'
import { chooseCommand } from '../../src/engine/bots/strategies'
import { decide } from '../../src/engine/decide'
import { publicView } from '../../src/engine/game'
import { netWorth } from '../../src/engine/rules/net-worth'
import { remainingSeats } from '../../src/engine/state'
import { normalBots, percent, report, seriesOf } from './series'

const FAIR_CHANCE = 0.1

/** Plays on from every resignation with nobody giving up, and counts how often the resigner ends on top. */
export function comebacks({ games = 500 }) {
  for (const seats of [normalBots(2), normalBots(4), normalBots(6), ['easy', 'normal', 'hard']]) {
    const series = seriesOf(seats, {}, games)
    const onTop = []
    for (let index = 0; index < games; index++) {
      const setup = gameOfSeries(series, index)
      let before
      for (const { cause, game } of selfPlay(setup)) {
        if (cause.command?.type === 'resign') onTop.push(wouldLead(before, setup))
        before = game
      }
    }
    const share = onTop.filter(Boolean).length / onTop.length
    report(series, `${percent(share)} of ${onTop.length} lead ${COMEBACK_ROUNDS} rounds later`, share < FAIR_CHANCE)
  }
}

function wouldLead(start, { strategies, seed }) {
  const random = seededRandom(seed)
  let game = start
  while (game.state.round < start.state.round + COMEBACK_ROUNDS) {
    const { seat } = game.state.turn
    game = decide(game, seat, chooseCommand(strategies[seat], publicView(game), random, { mayResign: false })).game
  }
  const worth = netWorth(game, start.state.turn.seat)
  return remainingSeats(game.state).every((seat) => netWorth(game, seat) <= worth)
}
