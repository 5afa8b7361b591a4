import { expect, test } from 'vitest'
import { boardSchema } from '../../src/engine/board/board'
import { standardBoard } from '../../src/engine/board/standard-board'
import { conclude, decide } from '../../src/engine/decide'
import { unbiasedPicker } from '../../src/engine/dice/stream'
import { createGame, publicView } from '../../src/engine/game'
import { CLASSIC_RULES } from '../../src/engine/house-rules'
import { runScenario, scenarioSchema, setUpGame } from '../../src/engine/scenario'

const scenario = (given) => scenarioSchema.parse({ name: '', players: 2, steps: [], ...given })
const roll = (dice, cards) => ({ seat: 0, do: 'roll', dice, ...cards })
const endTurn = (seat) => ({ seat, do: 'endTurn' })

/** Seat 0 rolls from Start onto the Chance tile 3 and draws a card with this effect. */
function drawing(effect) {
  const board = standardBoard()
  board.chance[0] = { ...board.chance[0], id: 'own', effect }
  return runScenario(scenario({ steps: [roll([1, 2], { chance: 'own' })] }), board).players[0]
}

function playTurn(game) {
  const { seat } = game.state.turn
  const rolled = decide(game, seat, { type: 'roll' }, { dice: [4, 5] })
  return decide(rolled.game, seat, { type: 'endTurn' }).game
}

test('the standard board is a valid board', () => {
  expect(boardSchema.parse(standardBoard())).toEqual(standardBoard())
})

test('a game keeps its own board, and its public view has no dice key', () => {
  const board = standardBoard()
  const game = createGame({ board, rules: CLASSIC_RULES, players: 2, diceKey: 'ab'.repeat(32) })
  board.tiles[1].price = 1
  expect(game.board.tiles[1].price).toBe(60)
  expect(JSON.stringify(publicView(game))).not.toContain(game.diceKey)
})

test('moving backwards onto or over Start pays nothing and completes no lap', () => {
  expect(drawing({ kind: 'move', steps: -3 })).toMatchObject({ position: 0, pops: 1500, lapped: false })
  expect(drawing({ kind: 'move', steps: -4 })).toMatchObject({ position: 33, pops: 1500, lapped: false })
})

test('a card tile that a card leads to draws no second card', () => {
  expect(drawing({ kind: 'move', steps: 3 })).toMatchObject({ position: 6, pops: 1500 })
})

test('advancing to the tile that you stand on is a whole lap, and advancing to Jail is a visit', () => {
  expect(drawing({ kind: 'advanceTo', tile: 3 })).toMatchObject({ position: 3, pops: 1700, lapped: true })
  expect(drawing({ kind: 'advanceTo', tile: 9 })).toMatchObject({ position: 9, jailed: false })
})

test('a second stay in jail has three fresh attempts', () => {
  const miss = roll([1, 2])
  const steps = [miss, roll([1, 1], { chance: 'leaked-comeback' }), endTurn(0)]
  steps.push({ ...roll([4, 5]), seat: 1 }, endTurn(1), miss, miss)
  const result = runScenario(scenario({ setup: { players: [{ jailed: true }] }, steps }))
  expect(result).toMatchObject({ refused: [], players: [{ position: 9, jailed: true, pops: 1500 }, {}] })
})

test('a player in jail may build after the first attempt', () => {
  const setup = { players: [{ jailed: true }], groups: { 1: { owner: 0, level: 0 } } }
  const result = runScenario(scenario({ setup, steps: [roll([1, 2]), { seat: 0, do: 'build', tile: 1 }] }))
  expect(result).toMatchObject({ refused: [], groups: { 1: { level: 1 } } })
})

test('under knockout only rent makes a player bankrupt, never a card', () => {
  const steps = [roll([1, 2], { chance: 'rained-out' })]
  const result = runScenario(scenario({ rules: { knockout: true }, setup: { players: [{ pops: 10 }] }, steps }))
  expect(result).toMatchObject({ pot: 10, players: [{ pops: 0, bankrupt: false }, {}] })
})

test('the last round ends also when its last seat gives up', () => {
  const steps = [{ seat: 2, do: 'resign' }]
  const setup = { turn: 2, players: [{}, { pops: 1501 }, { pops: 9000 }] }
  expect(runScenario(scenario({ players: 3, rules: { roundLimit: 1 }, setup, steps })).winners).toEqual([1])
})

test('when time is up the round under way is the last', () => {
  const game = setUpGame(scenario({ rules: { timeLimit: 5 }, setup: { players: [{ pops: 1 }] } }), standardBoard())
  const afterFirst = playTurn(conclude(game, 'timeUp').game)
  expect(afterFirst.state.outcome).toBeNull()
  expect(playTurn(afterFirst).state.outcome).toEqual({ winners: [1], reason: 'timeLimit' })
})

test('an agreed stop is decided by net worth at once', () => {
  const setup = { players: [{ pops: 1000 }], groups: { 33: { owner: 0, level: 1 } } }
  const { game } = conclude(setUpGame(scenario({ setup }), standardBoard()), 'agreed')
  expect(game.state.outcome).toEqual({ winners: [0], reason: 'agreed' })
  expect(conclude(game, 'agreed')).toEqual({ ok: false, refusal: 'gameOver' })
})

test('a die skips the four highest words, which would favour low faces', () => {
  const words = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5]
  expect(unbiasedPicker(() => words.shift())(6)).toBe(5)
  expect(words).toEqual([])
})
