import { expect, test } from 'vitest'
import { stateAfter } from '../../../src/engine/apply-event'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { initialState } from '../../../src/engine/game'
import { CLASSIC_RULES, PRESETS } from '../../../src/engine/house-rules'
import { summarise } from '../../../src/engine/league/summarise'
import { summarySchema } from '../../../src/engine/league/summary'
import { atOnce } from '../../../src/main/host/storage/slices'
import { randomGame } from '../record/random-game'

const board = standardBoard()
const [A, B, C] = board.tiles.flatMap(({ kind }, tile) => (kind === 'group' ? tile : []))
const nameOf = (tile) => board.tiles[tile].name
const OCCASION = { room: 'r', at: 0, order: 0, witnessed: true, ending: null, bestGuessers: [] }

function summaryOf(game, id = 'abcdef') {
  const players = game.players.map((player, seat) => ({ ...player, id: `seat ${seat}` }))
  return atOnce(summarise({ ...game, id, players }, OCCASION))
}

function resultsAfter(events, id) {
  const players = ['Ida', 'Bo'].map((name) => ({ name, token: 'star', bot: null }))
  const moves = [events, [{ type: 'gameEnded', winners: [1], reason: 'agreed' }]]
  return summaryOf({ board, rules: CLASSIC_RULES, players, moves }, id).players
}

const buy = (tile) => ({ type: 'groupBought', seat: 0, tile, pops: 0 })
const build = (tile, level) => ({ type: 'levelBuilt', seat: 0, tile, level, pops: 0 })
const rent = (tile, pops) => ({ type: 'rentPaid', seat: 1, owner: 0, tile, pops, due: pops })
const visit = (to) => ({ type: 'moved', seat: 1, from: 0, to, steps: to })

test('the card is the group that earned most in all, at its highest level, also after a bankruptcy', () => {
  const [ida] = resultsAfter([
    ...[buy(A), buy(B), build(A, 1), build(B, 5), rent(A, 90), rent(B, 50), rent(B, 50)],
    { type: 'wentBankrupt', seat: 0, reason: 'resigned', pops: 0 },
  ])
  expect(ida).toMatchObject({ won: false, worth: 0, biggestRent: 90, levels: 2 })
  expect(ida.card).toMatchObject({ name: nameOf(B), rent: 100, level: 5, owned: true, bias: false })
})

test('a poached group and a viral level count for the card', () => {
  const poached = { type: 'groupPoached', seat: 1, from: 0, tile: B, pops: 0 }
  const [, bo] = resultsAfter([buy(B), poached])
  expect(bo.card).toMatchObject({ name: nameOf(B), owned: true })
  const [ida] = resultsAfter([buy(B), { type: 'levelGiven', seat: 0, tile: B, level: 1 }])
  expect(ida.card.level).toBe(1)
})

test('a net worth that an advance has taken below 0 can be stored', () => {
  const [, bo] = resultsAfter([buy(A), { ...rent(A, 1600), label: { paid: 100, owed: 150 } }])
  expect(summarySchema.shape.players.parse([bo, bo])[0].worth).toBe(-150)
})

test('a bias is marked, and goes first only among equals', () => {
  const picked = [{ type: 'biasPicked', seat: 0, tile: B, pops: 0 }, buy(A), buy(C)]
  expect(resultsAfter(picked)[0].card).toMatchObject({ name: nameOf(B), bias: true })
  expect(resultsAfter([...picked, rent(C, 1)])[0].card).toMatchObject({ name: nameOf(C), bias: false })
})

test('someone who owned nothing gets the group that they visited most, without its owner’s levels', () => {
  const [, bo] = resultsAfter([buy(B), build(B, 5), visit(A), visit(B), visit(B), visit(0), visit(0), visit(0)])
  expect(bo.card).toMatchObject({ name: nameOf(B), owned: false, visits: 2, level: 0 })
})

test('someone who never moved gets a card that differs from seat to seat and from game to game', () => {
  const names = ['000001', '000002'].flatMap((id) => resultsAfter([], id).map(({ card }) => card.name))
  expect(new Set(names).size).toBe(4)
})

test.each([1, 2, 3, 4])(
  'in a random game with deals, no group earned anyone more than their card (seed %i)',
  (seed) => {
    const game = randomGame({ seed, rules: PRESETS.mogul })
    const summary = summaryOf(game)
    const { outcome } = stateAfter(initialState(game.players.length, game.rules), game.moves.flat())
    const rents = game.moves.flat().filter(({ type }) => type === 'rentPaid')
    expect(summarySchema.parse(summary)).toEqual(summary)
    expect(rents.length).toBeGreaterThan(0)
    summary.players.forEach(({ card, won }, seat) => {
      const earned = game.board.tiles.map((_, at) =>
        rents.reduce((sum, { owner, tile, pops }) => sum + (owner === seat && tile === at ? pops : 0), 0),
      )
      expect([card.rent, won]).toEqual([Math.max(...earned), outcome.winners.includes(seat)])
    })
  },
)
