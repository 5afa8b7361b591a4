import { afterEach, expect, test } from 'vitest'
import { standingOf } from '../../../src/renderer/game/board/tile-marks'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import { adviceText } from '../../../src/renderer/game/controls/next-step'
import { mustBeSeenFirst } from '../../../src/renderer/game/controls/unseen-moves'
import { planText } from '../../../src/renderer/game/questions/plan-text'
import { deedFacts, deedOn } from '../../../src/renderer/game/deeds/group-deeds'
import { table } from '../../engine/rules/table'

afterEach(() => void (i18n.global.locale.value = 'en'))

const rules = { sets: true, debts: true }
const mine = (level = 0, more = {}) => ({ owner: 0, level, ...more })

test.each([
  [[['bidPlaced'], ['auctionPassed'], ['bidPlaced']], false],
  [[['tradeProposed'], ['levelBuilt'], ['tradeDeclined']], false],
  [[['offerSkipped', 'auctionOpened']], true],
  [[['bidPlaced'], ['auctionPassed', 'auctionWon']], true],
  [[['groupMortgaged', 'rentPaid']], true],
  [[['groupBought'], ['turnStarted']], true],
])('the controls wait for %j: %s', (moves, waits) => {
  expect(mustBeSeenFirst(moves.map((types) => types.map((type) => ({ type }))))).toBe(waits)
})

test('a tile shows a whole set, a mortgage, and a set that a mortgage holds back', () => {
  const game = table({ rules, groups: { 31: mine(), 33: mine(), 1: mine() } })
  const standings = () => [1, 31, 33].map((tile) => standingOf(game.view, tile))
  expect(standings()).toEqual([undefined, 'doubled', 'doubled'])
  game.play(0, 'mortgage', { tile: 33 })
  expect(standings()).toEqual([undefined, 'resting', 'mortgaged'])
})

test.each([
  [mine(2), true, 'Sell a level of BTS for 100 pops'],
  [mine(0), true, 'Mortgage BTS for 200 pops'],
  [mine(0, { mortgaged: true }), true, undefined],
  [mine(0, { mortgaged: true }), false, 'Redeem BTS for 220 pops'],
  [mine(0), false, 'Build BTS up to level 1 (Debut) for 200 pops. The rent becomes 180 pops.'],
  [mine(5), false, undefined],
])('the button of %j, raising: %s', (holding, raising, label) => {
  expect(deedOn(deedFacts(table({ rules, groups: { 33: holding } }).view, 33), raising)?.label).toBe(label)
})

test('a plan names each group once', () => {
  const { board } = table({}).view
  const step = (type, tile) => ({ type, tile })
  const commands = [step('sell', 31), step('mortgage', 31), step('sell', 33), step('sell', 33)]
  expect(planText(board, { commands })).toBe('Sell a level of BLACKPINK and 2 levels of BTS. Mortgage BLACKPINK.')
  i18n.global.locale.value = 'da'
  expect(planText(board, { commands: commands.slice(2) })).toBe('Sælg 2 niveauer på BTS.')
})

test('the advice speaks of a bias and of a debt', () => {
  expect(adviceText(table({ rules: { bias: true } }).view, [])).toBe(
    'Pick your bias on the board, or roll without one.',
  )
  const players = [{ position: 30, pops: 10 }, {}]
  const game = table({ rules, players, groups: { 1: mine(), 33: { owner: 1, level: 0 } } })
  game.roll(1, 2)
  expect(adviceText(game.view, [])).toBe('Sell or mortgage: 30 pops missing.')
})
