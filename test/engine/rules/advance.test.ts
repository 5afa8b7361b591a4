import { expect, test } from 'vitest'
import { netWorth } from '../../../src/engine/rules/net-worth'
import { table } from './table'

/** Seat 0 lands on a rent of 111. */
function paying(pops, rules) {
  const players = [{ position: 32, pops: 0 }, {}, {}]
  const game = table({ rules: { advance: true, ...rules }, players, groups: { 1: { owner: 1, level: 5 } } })
  // Start pays 200 on the way.
  game.state.players[0].pops = pops - 200
  return { game, rent: game.roll(1, 2).find(({ type }) => type === 'rentPaid') }
}

test('a rent that can just be paid needs no label', () => {
  expect(paying(111).rent).toEqual({ type: 'rentPaid', seat: 0, owner: 1, tile: 1, pops: 111, due: 111 })
})

test('one pop too few is paid by the label, and costs two', () => {
  const { game, rent } = paying(110)
  expect(rent).toMatchObject({ pops: 111, label: { paid: 1, owed: 2 } })
  expect([game.pops(), netWorth(game.view, 0)]).toEqual([[0, 1611, 1500], -2])
})

test.each([{ debts: true }, { knockout: true }])('it does nothing under %j', (rules) => {
  const { game } = paying(110, rules)
  expect([game.pops()[1], game.state.players[0].bankrupt]).toEqual([1610, true])
})

test('it covers a concert', () => {
  const players = [{ hand: ['concert'] }, { pops: 6, advance: 10 }]
  const game = table({ rules: { advance: true, backstage: true }, players, groups: { 1: { owner: 0, level: 5 } } })
  game.play(0, 'play', { card: 'concert', tile: 1, to: 1 })
  expect([game.pops(), game.state.players[1].advance]).toEqual([[1556, 0], 10 + 75])
})

test('it can decide an agreed stop', () => {
  const game = table({ rules: { advance: true }, players: [{ pops: 1600, advance: 101 }, {}] })
  expect(game.stop()).toMatchObject([{ winners: [1] }])
})
