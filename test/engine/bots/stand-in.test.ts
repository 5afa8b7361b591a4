import { expect, test } from 'vitest'
import { seededRandom } from '../../../src/engine/bots/random'
import { standInCommand } from '../../../src/engine/bots/stand-in'
import { PRESETS } from '../../../src/engine/house-rules'
import { raisePlan } from '../../../src/engine/raise-plan'
import { freshAuction } from '../../../src/engine/state'
import { after, BEFORE_ROLL, choice, mortgaged, owned, situation } from './situation'

const table = (changes) => situation({ players: [{ pops: 2500 }, {}, {}, {}], rules: PRESETS.mogul, ...changes })
const standIn = (game, allowance, seat = 0) => standInCommand(game, seat, allowance, seededRandom(1))

test.each([0, 100, 450, 1000])('it spends no more than an allowance of %i on a group and levels', (allowance) => {
  let game = table({ groups: owned(0, 0, [1, 18, 31]), turn: { offer: 27 }, rules: { debts: true, sets: true } })
  const spent = () => 2500 - game.state.players[0].pops
  while (game.state.turn.seat === 0) game = after(game, 0, standIn(game, allowance - spent()))
  expect(spent()).toBeLessThanOrEqual(allowance)
  expect(spent()).toBeGreaterThan(allowance - 200)
})

test('it picks a bias only within the allowance', () => {
  const game = table({ round: 1, turn: BEFORE_ROLL })
  expect(standIn(game, 60)).toEqual({ type: 'pick', tile: 1 })
  expect(standIn(game, 59)).toEqual({ type: 'roll' })
})

test('it plays no card', () => {
  const game = table({
    players: [{ hand: ['viral'] }, {}],
    groups: owned(0, 0, [33]),
    rules: PRESETS.party,
    round: 12,
    turn: BEFORE_ROLL,
  })
  expect(choice('normal', game).type).toBe('play')
  expect(standIn(game, 1500)).toEqual({ type: 'roll' })
})

test('it passes in an auction, also out of turn', () => {
  const game = table({})
  game.state.auction = freshAuction(33)
  expect(standIn(game, 1500, 2)).toEqual({ type: 'pass' })
})

test.each([
  ['propose', { groups: { ...owned(0, 0, [13, 14]), ...owned(1, 0, [16, 27, 33]) }, round: 6 }, 'build'],
  ['redeem', { groups: mortgaged(0, [33]) }, 'endTurn'],
  ['resign', { players: [{ pops: 0 }, { pops: 9000 }], rules: {}, round: 500, turn: BEFORE_ROLL }, 'roll'],
])('it does not %s where a bot would', (type, changes, instead) => {
  expect(choice('normal', table(changes)).type).toBe(type)
  expect(standIn(table(changes), 2500).type).toBe(instead)
})

test('it raises a debt at the least loss, by the real pops and not the allowance', () => {
  const game = table({ players: [{ pops: 700 }, {}], groups: { ...owned(0, 0, [2]), ...owned(0, 5, [31]) } })
  game.state.debt = { seat: 0, to: 1, tile: 33, due: 735 }
  expect(raisePlan(game, 0).commands).toEqual([standIn(game, 0)])
  expect(after(game, 0, standIn(game, 0)).state.debt).toBeUndefined()
})
