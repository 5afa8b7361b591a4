import { describe, expect, test } from 'vitest'
import { BOT_LEVELS } from '../../../src/engine/bots/levels'
import { seededRandom } from '../../../src/engine/bots/random'
import { nextMove } from '../../../src/engine/bots/self-play'
import { chooseCommand, STRATEGIES } from '../../../src/engine/bots/strategies'
import { PRESETS } from '../../../src/engine/house-rules'
import { freshAuction, holdingsOf } from '../../../src/engine/state'
import {
  after,
  BEFORE_ROLL,
  choice,
  mortgaged,
  oddBoard,
  owned,
  restOfTurn,
  SEEDS,
  shareOf,
  situation,
} from './situation'

const eager = () => 0

describe('bias', () => {
  const opening = (pops, groups) =>
    situation({ players: [{ pops }, {}], groups, rules: PRESETS.party, round: 1, turn: BEFORE_ROLL })

  test.each(STRATEGIES)('%s picks once, within its pops, and then rolls', (strategy) => {
    const picked = after(opening(100), 0, choice(strategy, opening(100)))
    expect(holdingsOf(picked.state, 0)).toHaveLength(1)
    expect(choice(strategy, picked)).toEqual({ type: 'roll' })
    expect(choice(strategy, opening(59))).toEqual({ type: 'roll' })
  })

  test('greedy picks the dearest free group that it can pay for', () => {
    expect(choice('greedy', opening(1500)).tile).toBe(33)
    expect(choice('greedy', opening(1500, owned(1, 0, [33]))).tile).toBe(31)
    expect(choice('greedy', opening(299)).tile).toBe(25)
  })

  test('normal picks any group in a colour that nobody has begun, unless rent can ruin', () => {
    const picks = (game) => new Set(SEEDS.map((seed) => choice('normal', game, true, seed).tile))
    expect(picks(opening(1500)).size).toBe(22)
    expect(picks(opening(100, owned(1, 0, [1])))).toEqual(new Set([5]))
    expect(picks({ ...opening(1500), rules: PRESETS.mogul }).size).toBe(1)
  })

  test('hard picks in the small set that rivals reach first, unless a rival has begun it', () => {
    expect(choice('hard', opening(1500)).tile).toBe(12)
    expect([10, 12]).not.toContain(choice('hard', opening(1500, owned(1, 0, [10]))).tile)
  })

  test('hard picks no group that its rival has just passed', () => {
    const game = opening(1500)
    game.state.players[1].position = 12
    expect(choice('hard', game).tile).toBeGreaterThan(12)
  })

  test('hard picks a dear group once it can pay for its share of the board, fully built', () => {
    expect([31, 33]).toContain(choice('hard', opening(10_000)).tile)
  })
})

describe('auctions', () => {
  function auction(tile, pops, { bid = null, groups, rules = PRESETS.mogul } = {}) {
    const game = situation({ players: pops.map((each) => ({ pops: each })), groups, rules, round: 3 })
    game.state.auction = { ...freshAuction(tile), bid, bidder: bid && 1 }
    return game
  }

  function bidOut(strategies, game) {
    const bids = []
    while (game.state.auction) {
      const { seat, command } = nextMove(strategies, game, eager)
      if (command.type === 'bid') bids.push(command.pops)
      game = after(game, seat, command)
    }
    return { bids, state: game.state }
  }

  test('every seat is as often the first to bid', () => {
    const game = auction(33, Array(4).fill(1500))
    const firsts = SEEDS.map((seed) => nextMove(Array(4).fill('greedy'), game, seededRandom(seed)).seat)
    for (const seat of [0, 1, 2, 3]) expect(shareOf(firsts, seat)).toBeGreaterThan(0.18)
  })

  test('greedy bids the least while that is within the price', () => {
    expect(bidOut(['greedy', 'greedy'], auction(33, [1500, 1500])).bids).toEqual([200, 240, 280, 320, 360, 400])
  })

  test.each(STRATEGIES)('%s takes a bargain, never bids more than it has, and lets a silly price go', (strategy) => {
    const answer = (game) => chooseCommand(strategy, game, eager, { mayResign: true, seat: 0 })
    expect(answer(auction(33, [200, 1500]))).toEqual({ type: 'bid', pops: 200 })
    expect(answer(auction(33, [9000, 9000], { bid: 2000 }))).toEqual({ type: 'pass' })
  })

  test.each(['normal', 'hard'])('%s pays over the price for a set, and to stop one', (level) => {
    for (const owner of [0, 1]) {
      const { bids, state } = bidOut([level, 'greedy'], auction(33, [2500, 2500], { groups: owned(owner, 0, [31]) }))
      expect(state.groups[33].owner).toBe(0)
      expect(choice(level, auction(33, [2500, 2500], { groups: owned(owner, 0, [31]), bid: 400 })).type).toBe('bid')
      expect(bids.length).toBeLessThan(7)
    }
  })

  test('hard goes much higher to complete its own set than to stop a rival', () => {
    const answer = (owner, bid) =>
      choice('hard', auction(10, Array(4).fill(1500), { groups: owned(owner, 5, [12]), bid })).type
    expect(answer(0, 350)).toBe('bid')
    expect(answer(1, 250)).toBe('pass')
  })

  test('a fight over a set between six rich bots takes at most a dozen bids', () => {
    for (const level of BOT_LEVELS) {
      const game = auction(16, Array(6).fill(9000), { groups: owned(5, 5, [13, 14]) })
      expect(bidOut(Array(6).fill(level), game).bids.length).toBeLessThanOrEqual(12)
    }
  })

  test('hard skips a group that no rival can bid on, and wins it for half', () => {
    const offered = (pops) =>
      situation({ players: [{}, { pops }], groups: owned(0, 0, [31]), rules: PRESETS.mogul, turn: { offer: 33 } })
    expect(choice('hard', offered(1500))).toEqual({ type: 'buy' })
    expect(choice('hard', offered(199))).toEqual({ type: 'skip' })
    expect(bidOut(['hard', 'greedy'], after(offered(199), 0, { type: 'skip' })).bids).toEqual([200])
  })
})

describe('sets', () => {
  test.each(['normal', 'hard'])('%s builds on a whole set before a lone group', (level) => {
    const groups = owned(0, 0, [10, 12, 14, 18, 19])
    const game = situation({
      players: [{ pops: 100 }, { position: 27 }],
      groups,
      board: oddBoard({ price: 200 }),
      rules: { sets: true, knockout: true },
    })
    expect([10, 12]).toContain(choice(level, game).tile)
  })
})

describe('debts', () => {
  test.each(STRATEGIES)('%s sells every level before it would go out', (strategy) => {
    // Five levels bring 500, and the two loans 230.
    const groups = { ...owned(0, 5, [33]), ...owned(0, 0, [1]), ...owned(1, 5, [31]) }
    let game = situation({ players: [{ pops: 0 }, {}], groups, rules: { debts: true }, round: 400 })
    game.state.debt = { seat: 0, to: 1, tile: 31, due: 730 }
    while (game.state.debt) game = after(game, 0, choice(strategy, game))
    expect(game.state.players).toMatchObject([{ pops: 0, bankrupt: false }, { pops: 1500 + 730 }])
  })

  test.each(STRATEGIES)('%s builds nothing on a mortgaged group', (strategy) => {
    const game = situation({ players: [{ pops: 219 }, {}], groups: mortgaged(0, [33]), rules: { debts: true } })
    expect(restOfTurn(strategy, game)).toEqual({ done: ['endTurn'], pops: 219 })
  })

  test.each(BOT_LEVELS)('%s redeems once it can afford to, but not in the last round', (level) => {
    const groups = { ...owned(0, 5, [31]), ...mortgaged(0, [33]) }
    const inRound = (round) => situation({ players: [{}, {}], groups, rules: PRESETS.mogul, round })
    expect(chooseCommand(level, inRound(10), eager, { mayResign: true })).toEqual({ type: 'redeem', tile: 33 })
    expect(chooseCommand(level, inRound(40), eager, { mayResign: true })).toEqual({ type: 'endTurn' })
  })

  test('hard mortgages a bare group to build up a set, and leaves the set alone', () => {
    const groups = owned(0, 0, [18, 31, 33])
    const game = situation({ players: [{ pops: 0 }, {}], groups, rules: PRESETS.mogul, turn: BEFORE_ROLL })
    expect(restOfTurn('hard', game)).toEqual({ done: [18, 'roll'], pops: 105 })
  })
})
