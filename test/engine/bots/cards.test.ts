import { describe, expect, test } from 'vitest'
import { BOT_LEVELS } from '../../../src/engine/bots/levels'
import { PRESETS } from '../../../src/engine/house-rules'
import { BEFORE_ROLL, choice, owned, SEEDS, shareOf, situation } from './situation'

const ROLL = { type: 'roll' }

/** Seat 0 is about to roll, by default in Party's last round. */
function holding(hand, { own, rivals = [{}, {}, {}], round = 12, ...changes } = {}) {
  return situation({
    players: [{ hand, ...own }, ...rivals],
    rules: PRESETS.party,
    round,
    turn: BEFORE_ROLL,
    ...changes,
  })
}

const choices = (level, game) => SEEDS.map((seed) => choice(level, game, true, seed))
const victims = (level, game) => choices(level, game).map(({ to }) => to)

test('greedy plays no card', () => {
  expect(choice('greedy', holding(['viral'], { groups: owned(0, 0, [33]) }))).toEqual(ROLL)
})

describe.each(['concert', 'fanWar'])('a %s', (card) => {
  const groups = owned(0, 1, [5])
  const against = (pops) =>
    holding([card], { own: { pops: 500 }, rivals: pops.map((each) => ({ pops: each })), groups })

  test.each([1, 2, 3])('is aimed at the leader in seat %i, by easy only more often than not', (leader) => {
    const game = against([1, 2, 3].map((seat) => (seat === leader ? 2000 : 1000)))
    const [easy, normal, hard] = BOT_LEVELS.map((level) => shareOf(victims(level, game), leader))
    expect([normal, hard]).toEqual([1, 1])
    expect(easy).toBeGreaterThan(0.5)
    expect(easy).toBeLessThan(0.9)
  })

  test.each(BOT_LEVELS)('by %s hits equal rivals equally often', (level) => {
    const hit = victims(level, against([1000, 1000, 1000]))
    for (const seat of [1, 2, 3]) expect(shareOf(hit, seat)).toBeGreaterThan(0.25)
  })

  test('passes over a leader with a bodyguard', () => {
    const game = against([3000, 1000, 2000])
    game.state.players[1].guarded = true
    expect(choice('hard', game).to).toBe(3)
  })
})

describe.each(['normal', 'hard'])('%s', (level) => {
  const dearStretch = owned(1, 5, [1, 2, 5, 7, 8, 10])

  test('gives its concert with the group that charges most, and a free level to the dearest', () => {
    const groups = { ...owned(0, 4, [12]), ...owned(0, 0, [33]) }
    expect(choice(level, holding(['concert'], { groups })).tile).toBe(12)
    expect(choice(level, holding(['viral'], { groups })).tile).toBe(33)
  })

  test('dances to a full pot, past Start, and around a dear stretch', () => {
    const pot = holding(['choreo'], { own: { position: 14 } })
    pot.state.pot = 500
    expect(choice(level, pot).steps).toBe(3)
    const groups = owned(1, 5, [1, 2, 4, 5, 29, 30, 31, 33])
    expect(choice(level, holding(['choreo'], { own: { position: 28 }, groups })).steps).toBe(6)
  })

  test('calls its bodyguard before a dear stretch, and not on an open road', () => {
    const at = (position) => holding(['bodyguard'], { own: { position }, groups: dearStretch, round: 6 })
    expect(choice(level, at(0)).card).toBe('bodyguard')
    expect(choice(level, at(14))).toEqual(ROLL)
  })

  test('poaches to complete a set, but not when that can no longer pay', () => {
    const groups = { ...owned(0, 5, [10]), ...owned(1, 0, [12, 33]) }
    expect(choice(level, holding(['poach'], { groups, round: 4 }))).toMatchObject({ card: 'poach', tile: 12 })
    expect(choice(level, holding(['poach'], { groups, rivals: Array(3).fill({ position: 14 }) }))).toEqual(ROLL)
  })

  test('keeps a small concert for later, until the end or a full hand would cost it a card', () => {
    const plays = (hand, round) => choice(level, holding(hand, { groups: owned(0, 1, [5]), round })).card
    expect([2, 3, 11, 12].map((round) => plays(['concert'], round))).toEqual([
      undefined,
      undefined,
      'concert',
      'concert',
    ])
    expect([2, 3].map((round) => plays(['concert', 'poach', 'bodyguard'], round))).toEqual([undefined, 'concert'])
  })

  test('does not stake its lead on a fan war in the last round', () => {
    expect(choice(level, holding(['fanWar'], { own: { pops: 1600 } }))).toEqual(ROLL)
    expect(choice(level, holding(['fanWar'], { own: { pops: 1400 } })).card).toBe('fanWar')
  })
})

test('easy keeps nothing for later', () => {
  expect(choice('easy', holding(['concert'], { groups: owned(0, 1, [5]), round: 2 })).card).toBe('concert')
})
