import { expect, test } from 'vitest'
import { judge } from '../../../src/engine/decide'
import { table, typesOf } from './table'

/** The last of three seats is about to end the round. */
const atRoundsEnd = (round, rules, more) => table({ rules: { shows: true, ...rules }, round, turn: 2, ...more })

test.each([1, 2, 3, 4, 5, 6, 9])('round %i ends with one only if it is a third', (round) => {
  expect(typesOf(atRoundsEnd(round).endTurn())).toEqual([round % 3 ? 'turnStarted' : 'showOpened'])
})

test('it waits for all, who can only give up or decline', () => {
  const game = atRoundsEnd(3, { trading: true }, { groups: { 1: { owner: 1 } } })
  const offer = { to: 1, give: { pops: 60 }, get: { tiles: [1] } }
  game.play(0, 'propose', offer)
  game.endTurn()
  expect([game.waiting(), game.state.turn, game.state.outcome]).toEqual([[0, 1, 2], null, null])
  expect(typesOf(game.actions(1))).toEqual(['decline', 'resign'])
  expect([game.refusal(1, 'accept', { trade: 0 }), game.refusal(2, 'propose', offer)]).toEqual(['showOpen', 'showOpen'])
})

test('prizes are paid from the last place to the first, and none of nothing', () => {
  const game = atRoundsEnd(3)
  game.endTurn()
  expect(game.judge(7, -2, 0).slice(1)).toEqual([
    { type: 'prizePaid', seat: 2, pops: 100 },
    { type: 'prizePaid', seat: 0, pops: 200 },
    { type: 'turnStarted', seat: 0, round: 4 },
  ])
  expect(judge(game.view, { scores: [7, -2, 0] }).refusal).toBe('noShow')
})

test('the last round under a time limit ends with one that pays double', () => {
  const game = atRoundsEnd(4, { timeLimit: 20 })
  game.timeUp()
  game.endTurn()
  game.judge(1, 1, 0)
  expect([game.pops(), game.state.outcome]).toEqual([[1800, 1800, 1500], { winners: [0, 1], reason: 'timeLimit' }])
})

test('if time runs out during one, it pays as usual and the round after it is the last', () => {
  const game = atRoundsEnd(3, { timeLimit: 20 })
  game.endTurn()
  game.timeUp()
  game.judge(1, 0, 0)
  expect([game.pops(), game.state.round]).toEqual([[1700, 1550, 1550], 4])
  game.endTurn()
  game.endTurn()
  expect(game.endTurn()).toEqual([{ type: 'showOpened', occasion: 'final', seats: [0, 1, 2] }])
})

test('an agreed stop calls it off', () => {
  const game = atRoundsEnd(3)
  game.endTurn()
  game.stop()
  expect([game.state.show, game.pops()]).toEqual([undefined, [1500, 1500, 1500]])
})
