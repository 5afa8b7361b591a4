import { expect, test } from 'vitest'
import { table, typesOf } from './table'

function afterRolling(rules) {
  const game = table({ rules, players: [{}, {}], groups: { 1: { owner: 0 }, 2: { owner: 0 } } })
  game.roll(4, 5)
  return game
}

test.each([1, 2, 3, 4, 5])('a limit of %i allows just that many levels', (buildLimit) => {
  const game = afterRolling({ buildLimit })
  for (let level = 0; level < buildLimit; level++) game.play(0, 'build', { tile: 1 })
  expect(game.refusal(0, 'build', { tile: 2 })).toBe('buildLimit')
  expect(typesOf(game.actions(0))).not.toContain('build')
})

test('selling gives none back, but the next turn does', () => {
  const game = afterRolling({ buildLimit: 1, debts: true })
  game.play(0, 'build', { tile: 1 })
  game.play(0, 'sell', { tile: 1 })
  expect(game.refusal(0, 'build', { tile: 1 })).toBe('buildLimit')
  game.play(0, 'endTurn')
  game.endTurn()
  game.state.players[0].position = 0
  game.roll(4, 5)
  expect(game.play(0, 'build', { tile: 1 })).toMatchObject([{ level: 1, built: 1 }])
})

test('without one, nothing is counted', () => {
  const events = afterRolling({}).play(0, 'build', { tile: 1 })
  expect(events).toEqual([{ type: 'levelBuilt', seat: 0, tile: 1, level: 1, pops: 30 }])
})
