import { expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { landingOdds } from '../../../src/engine/bots/landing-odds'
import { seededRandom } from '../../../src/engine/bots/random'
import { decide } from '../../../src/engine/decide'
import { chanceFrom } from '../../../src/engine/dice/chance'
import { oddBoard, situation } from './situation'

const TURNS = 30_000

function countLandings(game) {
  const random = seededRandom(1)
  const landings = game.board.tiles.map(() => 0)
  for (let turns = 0; turns < TURNS;) {
    const { seat, offer, rollDue } = game.state.turn
    const type = offer !== null ? 'skip' : rollDue ? 'roll' : 'endTurn'
    game = decide(
      game,
      seat,
      { type },
      chanceFrom((size) => Math.floor(random() * size)),
    ).game
    if (type === 'roll') landings[game.state.players[seat].position] += 1
    if (type === 'endTurn') turns += 1
  }
  return landings
}

test.each([
  ['the standard board', standardBoard(), {}],
  ['cards that all lead to one group', oddBoard({ effect: { kind: 'advanceTo', tile: 33 } }), {}],
  ['cards that all lead to a slow jail', oddBoard({ effect: { kind: 'goToJail' } }), { jail: 'onePerTurn' }],
])('the odds agree with real play on %s', (_, board, rules) => {
  const game = situation({ players: [{}, {}], board, rules })
  const { perTurn } = landingOdds(game)
  countLandings(game).forEach((count, tile) => {
    const expected = perTurn[tile] * TURNS
    if (board.tiles[tile].kind === 'group') expect(Math.abs(count - expected)).toBeLessThan(4 * Math.sqrt(expected))
  })
})
