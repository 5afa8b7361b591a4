import { describe, expect, test } from 'vitest'
import { BOT_LEVELS } from '../../../src/engine/bots/levels'
import { answerToTrade } from '../../../src/engine/bots/trade-answer'
import { PRESETS } from '../../../src/engine/house-rules'
import { HAGGLING, offer, side } from './offers'
import { after, owned, situation } from './situation'

// The sets of the standard board: 1 2 4, 5 7 8, 10 12, 13 14 16, 18 19 21, 22 24 25, 27 29 30, and 31 33.
const table = (rules, groups, players = [{}, { pops: 5000 }, {}, {}]) => situation({ players, groups, rules, round: 4 })

describe.each(BOT_LEVELS.flatMap((level) => ['party', 'mogul'].map((preset) => [level, preset])))(
  '%s under %s',
  (level, preset) => {
    const rules = HAGGLING[preset]
    const answer = (groups, give, get) => offer(level, table(rules, groups), give, get).answer

    test('accepts generous offers', () => {
      const groups = { ...owned(0, 0, [5, 18, 27]), ...owned(1, 0, [13, 33]) }
      expect(answer(groups, side([], 2 * 210), side([18]))).toBe('accept')
      expect(answer(groups, side([33]), side([5]))).toBe('accept')
      expect(answer(groups, side([33]), side([], 200))).toBe('accept')
      expect(answer(groups, side([13, 33], 100), side([27]))).toBe('accept')
    })

    test('sells even a set, at a price', () => {
      expect(answer({ ...owned(0, 0, [10, 12, 27]) }, side([], 3000), side([12]))).toBe('accept')
      expect(answer({ ...owned(0, 0, [10, 27]), ...owned(1, 0, [12]) }, side([], 1500), side([10]))).toBe('accept')
    })

    test('says why it declines', () => {
      const groups = { ...owned(0, 0, [10, 12, 18, 31]), ...owned(1, 0, [33]) }
      expect(answer(groups, side([], 210), side([18]))).toBe('tooLittle')
      expect(answer(groups, side([], 300), side([12]))).toBe('breaksMySet')
      expect(answer(groups, side([], 700), side([31]))).toBe('completesYourSet')
    })

    test('declines a trade that one side can no longer pay for', () => {
      const groups = { ...owned(0, 0, [5]), ...owned(1, 0, [33]) }
      const answerOnceBroke = (seat, give, get) => {
        const game = after(table(rules, groups), 1, { type: 'propose', to: 0, give, get })
        game.state.players[seat].pops = 0
        return answerToTrade(level, game, game.state.trades[0])
      }
      expect(answerOnceBroke(0, side([33]), side([], 10))).toEqual({ type: 'decline', trade: 0, reason: 'needsPops' })
      expect(answerOnceBroke(1, side([], 900), side([5]))).toEqual({ type: 'decline', trade: 0, reason: 'tooLittle' })
    })
  },
)

test.each(BOT_LEVELS)('%s pays more than the price for the group that completes its set', (level) => {
  const game = table(PRESETS.mogul, { ...owned(0, 0, [31]), ...owned(1, 0, [22, 27, 33]) })
  expect(offer(level, game, side([33]), side([], 450)).answer).toBe('accept')
})

test('greedy never trades', () => {
  const game = table(PRESETS.mogul, owned(0, 0, [1]))
  expect(offer('greedy', game, side([], 5000), side([1])).answer).toBe('notTrading')
})
