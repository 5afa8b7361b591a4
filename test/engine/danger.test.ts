import { expect, test } from 'vitest'
import { dangerAfter } from '../../src/engine/danger'
import { table } from './rules/table'

const KNOCKOUT = { knockout: true }
const build = { type: 'build', tile: 12 }

/** Seat 0 has rolled and rests on tile 17, seven short of a rival’s group. */
function resting({ rules = KNOCKOUT, pops = 150, groups = {} } = {}) {
  const owned = { 12: { owner: 0 }, 24: { owner: 1, level: 1 }, ...groups }
  const game = table({ rules, players: [{ position: 14, pops }, {}], groups: owned })
  game.roll(1, 2)
  return game
}

/** No card leads to tile 24 from there. */
const SEVEN = 6 / 36

test('a level is dangerous once it leaves less than a rent within one roll', () => {
  // The rent is 120 and a level costs 75.
  expect(dangerAfter(resting({ pops: 195 }).view, 0, [build])).toBe(0)
  expect(dangerAfter(resting({ pops: 194 }).view, 0, [build])).toBeCloseTo(SEVEN)
  expect(dangerAfter(resting({ pops: 195 }).view, 0, [build, build])).toBeCloseTo(SEVEN)
})

test('nobody is warned where a rent puts nobody out', () => {
  expect(dangerAfter(resting({ rules: {} }).view, 0, [build])).toBe(0)
})

test('under debts, what can be sold and mortgaged counts, the new level included', () => {
  const danger = (pops) =>
    dangerAfter(resting({ rules: { debts: true }, pops, groups: { 24: { owner: 1, level: 2 } } }).view, 0, [build])
  // A rent of 212, against 37 for the level and 75 for the group.
  expect([danger(175), danger(174)]).toEqual([0, expect.closeTo(SEVEN)])
})

test('a mortgaged group is harmless, and a whole set charges double', () => {
  const danger = (rules, groups) => dangerAfter(resting({ rules, pops: 100, groups }).view, 0, [build])
  expect(danger({ ...KNOCKOUT, debts: true }, { 24: { owner: 1, mortgaged: true } })).toBe(0)
  const { board } = resting().view
  const set = Object.fromEntries(
    board.tiles.flatMap(({ colour }, tile) => (colour === board.tiles[24].colour ? [[tile, { owner: 1 }]] : [])),
  )
  const left = (rules) => dangerAfter(resting({ rules, pops: 110, groups: set }).view, 0, [build])
  expect([left(KNOCKOUT), left({ ...KNOCKOUT, sets: true }) > 0]).toEqual([0, true])
})

test('a card that leads on to a rent counts by its share of the deck', () => {
  const groups = { 24: { owner: 0 }, 25: { owner: 1, level: 5 } }
  // An 8, or a 6 and the one card in eight that moves two steps.
  expect(dangerAfter(resting({ groups }).view, 0, [build])).toBeCloseTo(5 / 36 + 5 / 36 / 8)
})

test('what Start pays on the way counts', () => {
  const game = table({
    rules: KNOCKOUT,
    players: [{ position: 30, pops: 0 }, {}],
    groups: { 2: { owner: 1, level: 5 } },
  })
  expect(dangerAfter(game.view, 0, [])).toBe(0)
})

test('a group and a bid are weighed at their price, also out of turn, and the game is left as it was', () => {
  const players = [{ position: 13, pops: 300 }, { position: 17 }, {}]
  const game = table({ rules: { ...KNOCKOUT, auctions: true }, players, groups: { 24: { owner: 2, level: 1 } } })
  game.roll(1, 2)
  const before = structuredClone(game.state)
  expect(dangerAfter(game.view, 0, [])).toBe(0)
  expect(dangerAfter(game.view, 0, [{ type: 'buy' }])).toBeCloseTo(5 / 36)
  expect(game.state).toEqual(before)
  game.play(0, 'skip')
  expect(dangerAfter(game.view, 1, [{ type: 'bid', pops: 1380 }])).toBe(0)
  expect(dangerAfter(game.view, 1, [{ type: 'bid', pops: 1381 }])).toBeCloseTo(SEVEN)
})

test('there is no danger after the last roll of the game', () => {
  expect(dangerAfter(resting({ rules: { ...KNOCKOUT, roundLimit: 1 } }).view, 0, [build])).toBe(0)
})

test('a bodyguard covers the rolls of this turn, and not of the next', () => {
  const { view } = resting({ pops: 100 })
  view.state.players[0].guarded = true
  expect(dangerAfter(view, 0, [])).toBeCloseTo(SEVEN)
  view.state.turn.rollDue = true
  expect(dangerAfter(view, 0, [])).toBe(0)
})
