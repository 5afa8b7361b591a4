import { expect, test } from 'vitest'
import { giftsLeft } from '../../../src/engine/rules/gift-limit'
import { table } from './table'

/** Seat 1 owns a group with a price of 60. */
const trading = (group, rules) =>
  table({ rules: { trading: true, debts: true, giftLimit: 100, ...rules }, groups: { 1: { owner: 1, ...group } } })
const offer = (pops) => ({ to: 1, give: { pops }, get: { tiles: [1] } })

test.each([
  [{}, 60],
  [{ level: 2 }, 120],
  [{ mortgaged: true }, 30],
])('a group with %j counts for %i', (group, worth) => {
  const refusals = [100, 101].map((more) => trading(group).refusal(0, 'propose', offer(worth + more)))
  expect(refusals).toEqual([undefined, 'partnerGiftLimit'])
})

test('the refusal says whose limit it is', () => {
  expect(trading({ level: 5 }).refusal(0, 'propose', offer(109))).toBe('giftLimit')
})

test.each([
  [60, [100, 100]],
  [10, [50, 100]],
  [90, [100, 70]],
])('paying %i for it leaves the two sides %j', (pops, left) => {
  const game = trading()
  game.play(0, 'propose', offer(pops))
  game.play(1, 'accept', { trade: 0 })
  expect([0, 1].map((seat) => giftsLeft(game.view, seat))).toEqual(left)
})

test('without one, any gift passes and none is counted', () => {
  const game = trading({}, { giftLimit: null })
  game.play(0, 'propose', offer(1500))
  expect(game.play(1, 'accept', { trade: 0 })[0]).not.toHaveProperty('gift')
})
