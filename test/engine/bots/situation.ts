import { standardBoard } from '../../../src/engine/board/standard-board'
import { seededRandom } from '../../../src/engine/bots/random'
import { chooseCommand } from '../../../src/engine/bots/strategies'
import { decide } from '../../../src/engine/decide'
import { publicView } from '../../../src/engine/game'
import { scenarioSchema, setUpGame } from '../../../src/engine/scenario'

/** A game in which seat 0 has rolled and may end its turn, unless `turn` says otherwise. */
export function situation({ players, groups = {}, rules = {}, turn = {}, round = 10, board = standardBoard() }) {
  const setup = { players: players.map((player) => ({ lapped: true, ...player })), groups }
  const game = setUpGame(scenarioSchema.parse({ name: '', players: players.length, rules, setup, steps: [] }), board)
  Object.assign(game.state, { round, turn: { ...game.state.turn, hasRolled: true, rollDue: false, ...turn } })
  return game
}

export function choice(strategy, game, mayResign = true, seed = 1) {
  return chooseCommand(strategy, publicView(game), seededRandom(seed), { mayResign })
}

/** The game after a command that the rules must allow. */
export function after(game, seat, command) {
  const decision = decide(game, seat, command)
  if (!decision.ok) throw new Error(`${JSON.stringify(command)} by seat ${seat} was refused: ${decision.refusal}`)
  return decision.game
}

export const SEEDS = [...Array(200).keys()]

export const shareOf = (items, item) => items.filter((each) => each === item).length / items.length

export const BEFORE_ROLL = { hasRolled: false, rollDue: true }

/** What seat 0 does until it rolls or ends its turn, with a build as its tile, and the pops that it keeps. */
export function restOfTurn(strategy, game) {
  const done = []
  for (;;) {
    const command = choice(strategy, game)
    done.push(command.tile ?? command.type)
    if (['roll', 'endTurn'].includes(command.type)) return { done, pops: game.state.players[0].pops }
    game = decide(game, 0, command).game
  }
}

export const owned = (owner, level, tiles) => Object.fromEntries(tiles.map((tile) => [tile, { owner, level }]))

/** The standard board with one price or colour for every group, or one effect for every card. */
export function oddBoard({ price, colour, effect }) {
  const board = standardBoard()
  for (const tile of board.tiles) if (colour && tile.kind === 'group') tile.colour = colour
  for (const tile of board.tiles) if (price && tile.kind === 'group') tile.price = price
  for (const card of [...board.chance, ...board.luck]) card.effect = effect ?? card.effect
  return board
}

export const mortgaged = (owner, tiles) => Object.fromEntries(tiles.map((tile) => [tile, { owner, mortgaged: true }]))
