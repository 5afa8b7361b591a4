import { describe, expect, test } from 'vitest'
import { choice, oddBoard, owned, restOfTurn, situation } from './situation'

describe('greedy', () => {
  test('buys with its last pop, even under knockout', () => {
    const players = [{ position: 33, pops: 400 }, {}]
    const game = situation({ players, groups: owned(1, 5, [4, 5, 7]), rules: { knockout: true }, turn: { offer: 33 } })
    expect(restOfTurn('greedy', game)).toEqual({ done: ['buy', 'endTurn'], pops: 0 })
  })

  test('builds level by level on the dearest group that it can', () => {
    const groups = { ...owned(0, 0, [1, 10]), ...owned(0, 3, [33]) }
    const game = situation({ players: [{ pops: 200 + 200 + 70 + 70 + 30 + 29 }, {}], groups })
    expect(restOfTurn('greedy', game)).toEqual({ done: [33, 33, 10, 10, 1, 'endTurn'], pops: 29 })
  })

  test('builds only just before it ends its turn', () => {
    const game = situation({
      players: [{ position: 5 }, {}],
      groups: owned(0, 0, [1]),
      turn: { offer: 5, rollDue: true },
    })
    expect(restOfTurn('greedy', game).done).toEqual(['buy', 'roll'])
  })
})

describe.each(['normal', 'hard'])('%s', (level) => {
  // The rent of 333 on tile 14 lies seven tiles ahead.
  const facingRent = (rules, pops = 600) => ({
    players: [{ position: 7, pops }, { position: 17 }],
    groups: { ...owned(0, 0, [1, 22, 24, 25]), ...owned(1, 5, [12, 13, 14]) },
    rules,
  })

  test('keeps enough for the rent ahead under knockout', () => {
    const { done, pops } = restOfTurn(level, situation(facingRent({ knockout: true }, 900)))
    expect(done.length).toBeGreaterThan(1)
    expect(pops).toBeGreaterThanOrEqual(333)
  })

  test('spends what the rent ahead would take under classic rules', () => {
    expect(restOfTurn(level, situation(facingRent({}, 300))).pops).toBeLessThan(30)
  })

  test('skips a group that would leave it short under knockout, and buys it otherwise', () => {
    const offered = (rules) => situation({ ...facingRent(rules, 340), turn: { offer: 7 } })
    expect(choice(level, offered({ knockout: true }))).toEqual({ type: 'skip' })
    expect(choice(level, offered({}))).toEqual({ type: 'buy' })
  })
})

describe('hard', () => {
  test.each([
    [3, 10],
    [11, 18],
  ])('builds in front of a rich rival on tile %i', (position, tile) => {
    const players = [{ pops: 100 }, { position }]
    const board = oddBoard({ price: 200 })
    const game = situation({ players, groups: owned(0, 0, [10, 18]), board, rules: { roundLimit: 10 } })
    game.state.lastRound = true
    expect(choice('hard', game)).toEqual({ type: 'build', tile })
  })

  test('builds before an extra roll that could cost it its pops', () => {
    const groups = { ...owned(0, 0, [1]), ...owned(1, 5, [12, 13, 14]) }
    const game = situation({ players: [{ position: 7, pops: 60 }, {}], groups, turn: { rollDue: true } })
    expect(restOfTurn('hard', game).done).toEqual([1, 1, 'roll'])
  })
})

describe.each(['normal', 'hard'])('%s', (level) => {
  test('under a build limit, spends a full purse on dear levels', () => {
    const game = situation({
      players: [{}, {}],
      groups: owned(0, 0, [1, 12, 29]),
      rules: { buildLimit: 2, advance: true },
    })
    expect(restOfTurn(level, game).done).toEqual([29, 29, 'endTurn'])
  })

  test("under the advance, keeps pops for a rent ahead once a level cannot earn the label's fee back", () => {
    const kept = (rules) => {
      const groups = { ...owned(0, 0, [1]), ...owned(1, 5, [12, 13, 14]) }
      return restOfTurn(level, situation({ players: [{ position: 7, pops: 60 }, { position: 8 }], groups, rules })).pops
    }
    expect(kept({ advance: true, roundLimit: 11 })).toBe(60)
    expect(kept({ advance: true, roundLimit: 40 })).toBe(0)
  })
})
