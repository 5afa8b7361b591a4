import { expect, test } from 'vitest'
import { STRATEGIES } from '../../../src/engine/bots/strategies'
import { choice, owned, situation } from './situation'

const CHEAP = [1, 2, 4, 5, 7, 8, 10, 12, 13, 14, 16]
const DEAR = [18, 19, 21, 22, 24, 25, 27, 29, 30, 31, 33]
const beforeRoll = { hasRolled: false, rollDue: true }

const routed = (changes) =>
  situation({
    players: [{ pops: 50 }, { pops: 3000 }],
    groups: { ...owned(0, 2, [1]), ...owned(1, 5, DEAR) },
    turn: beforeRoll,
    round: 40,
    ...changes,
  })

test.each(STRATEGIES)('%s gives up when routed, but never as a stand-in', (strategy) => {
  expect(choice(strategy, routed()).type).toBe('resign')
  expect(choice(strategy, routed({ round: 900 }), false).type).toBe('roll')
})

test.each([
  ['in the opening', { round: 19 }],
  ['with the round limit in sight', { rules: { roundLimit: 60 } }],
  ['under a time limit', { rules: { timeLimit: 20 } }],
  ['under knockout', { rules: { knockout: true } }],
  [
    'when it trails in pops but will earn more',
    { groups: { ...owned(0, 5, DEAR), ...owned(1, 5, CHEAP) }, players: [{}, { pops: 12_000 }] },
  ],
  ['when the leader could be knocked out', { rules: { knockout: true }, round: 90, players: [{}, { pops: 60 }] }],
])('a bot plays on %s', (_, changes) => {
  expect(choice('normal', routed(changes)).type).toBe('roll')
})

test.each([{ roundLimit: 5000 }, { timeLimit: 5000 }, { knockout: true }])(
  'a rout under %j does not drag on',
  (rules) => {
    expect(choice('normal', routed({ rules, round: 81 })).type).toBe('resign')
  },
)

test('an even, fully built board is played on, but not for ever', () => {
  const all = [...CHEAP, ...DEAR]
  const groups = Object.fromEntries(all.map((tile, index) => [tile, { owner: [0, 1, 1, 0][index % 4], level: 5 }]))
  const even = (round, pops) => routed({ groups, round, players: [{ pops }, { pops: 6000 }] })
  expect(choice('normal', even(100, 5000)).type).toBe('roll')
  expect(choice('normal', even(500, 5000)).type).toBe('resign')
  expect(choice('normal', even(500, 7000)).type).toBe('roll')
})
