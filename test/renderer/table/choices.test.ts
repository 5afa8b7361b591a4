import { expect, test } from 'vitest'
import { buildLabel } from '../../../src/renderer/game/board/build-option'
import { holdsNoChoice } from '../../../src/renderer/game/controls/auto-end'
import { bestBuild, buildsFor, highestBuild } from '../../../src/renderer/game/controls/building'
import { table } from '../../engine/rules/table'

/** Seat 0 has rolled and rests on Free parking. */
function rested({ pops, ...setup }, dice = [1, 2]) {
  const game = table({ players: [{ position: 17 - dice[0] - dice[1], pops }, {}], ...setup })
  game.roll(...dice)
  return game
}

const groups = { 1: { owner: 0 }, 12: { owner: 0, level: 1 }, 33: { owner: 0 } }
const best = ({ view }) => bestBuild(buildsFor(view, 0))

test('the best level adds most rent of those that can be afforded, and a safe one comes first', () => {
  expect([200, 199, 74, 29].map((pops) => best(rested({ pops, groups }))?.tile)).toEqual([33, 12, 1, undefined])
  const threatened = { rules: { knockout: true }, groups: { ...groups, 24: { owner: 1, level: 1 } } }
  expect([320, 319].map((pops) => best(rested({ pops, ...threatened })).tile)).toEqual([33, 12])
})

test('building to the top names its whole cost, and stops where the pops do', () => {
  const highest = (pops, more) => {
    const game = rested({ pops, groups: { 12: groups[12], 24: { owner: 1, level: 1 } }, ...more })
    return highestBuild(game.view, 0, best(game))
  }
  expect(buildLabel(highest(900))).toBe(
    'Build MAMAMOO up to level 5 (Daesang) for 300 pops. The rent becomes 278 pops.',
  )
  expect(highest(299)).toMatchObject({ newLevel: 4, cost: 225 })
  expect(highest(149)).toBeNull()
  expect(buildLabel(highest(300, { rules: { knockout: true } }))).toContain('put you out on your next roll (17% risk)')
})

test.each([
  ['nothing is owned', true, { pops: 500 }],
  ['no level can be afforded', true, { pops: 29, groups }],
  ['a group could only be mortgaged', true, { pops: 29, groups, rules: { debts: true } }],
  ['a level can be afforded', false, { pops: 30, groups }],
  [
    'a group can be redeemed',
    false,
    { pops: 33, groups: { 1: { owner: 0, mortgaged: true } }, rules: { debts: true } },
  ],
])('when %s, it is %s that the turn holds no choice', (_case, expected, setup) => {
  expect(holdsNoChoice(rested(setup).view, 0)).toBe(expected)
})

test('another roll, a debt and an open offer from or to the seat all hold the turn', () => {
  expect(holdsNoChoice(rested({ pops: 0 }, [2, 2]).view, 0)).toBe(false)
  const indebted = table({
    rules: { debts: true },
    players: [{ position: 30, pops: 0 }, {}],
    groups: { 12: { owner: 0 }, 33: { owner: 1 } },
  })
  indebted.roll(1, 2)
  expect([indebted.state.debt.due, holdsNoChoice(indebted.view, 0)]).toEqual([40, false])
  for (const [from, to] of [
    [0, 1],
    [1, 0],
  ]) {
    const game = rested({ pops: 10, rules: { trading: true }, groups: { 12: { owner: from } } })
    game.play(from, 'propose', { to, give: { tiles: [12], pops: 0 }, get: { tiles: [], pops: 5 } })
    expect(holdsNoChoice(game.view, 0)).toBe(false)
  }
})
