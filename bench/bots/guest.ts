import { createHash } from 'node:crypto'
import { seededRandom } from '../../src/engine/bots/random'
import { nextMove } from '../../src/engine/bots/self-play'
import { resolve } from '../../src/engine/decide'
import { createGame, publicView } from '../../src/engine/game'

/** What a guest answers to call a game off. */
export const CALL_OFF = Symbol('call off')

/**
 * How often a guest wins in place of the first of a series' seats, going round the table from game to game.
 * `guest(view, seat)` gives that seat's command, or nothing to leave it to the bot. A game that it calls off is played
 * anew with other luck.
 */
export function guestWins(series, guest) {
  let wins = 0
  for (let index = 0; index < series.games; index++) {
    const seat = index % series.seats.length
    const strategies = series.seats.slice(1).toSpliced(seat, 0, series.seats[0])
    let winners
    for (let attempt = 0; !winners; attempt++) {
      winners = winnersOf({ ...series, strategies, seed: `${series.seed}/${index}/${attempt}` }, seat, guest)
    }
    if (winners.includes(seat)) wins++
  }
  return wins / series.games
}

function winnersOf({ strategies, board, rules, seed, judge }, seat, guest) {
  const random = seededRandom(seed)
  const diceKey = createHash('sha256').update(seed).digest('hex')
  let game = createGame({ board, rules, players: strategies.length, diceKey })
  while (!game.state.outcome) {
    const view = publicView(game)
    const bots = nextMove(strategies, view, random, { judge })
    const command = bots.seat === seat ? guest(view, seat) : undefined
    if (command === CALL_OFF) return null
    const decision = resolve(game, command ? { seat, command } : bots)
    if (!decision.ok) throw new Error(`${JSON.stringify(command ?? bots)} was refused: ${decision.refusal}`)
    game = decision.game
  }
  return game.state.outcome.winners
}
