import { describe, expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { BOT_LEVELS } from '../../../src/engine/bots/levels'
import { selfPlay } from '../../../src/engine/bots/self-play'
import { answerToTrade } from '../../../src/engine/bots/trade-answer'
import { PRESETS } from '../../../src/engine/house-rules'
import { setOwner } from '../../../src/engine/rules/sets'
import { after, BEFORE_ROLL, choice, owned, situation } from './situation'

const table = (groups, pops) => situation({ players: [{ pops }, {}, {}, {}], groups, rules: PRESETS.mogul, round: 6 })
const oneShort = () => table({ ...owned(0, 0, [13, 14]), ...owned(1, 0, [16, 27, 33]) }, 2500)
const crossed = () => table({ ...owned(0, 0, [13, 14, 18]), ...owned(1, 0, [16, 19, 21]) }, 1500)

function untilTurnEnds(level, game) {
  while (game.state.turn.seat === 0) game = after(game, 0, choice(level, game))
  return game
}

describe.each(BOT_LEVELS)('%s', (level) => {
  test('offers well over the price for the last group of its set', () => {
    const { type, to, give, get } = choice(level, oneShort())
    expect({ type, to, get }).toEqual({ type: 'propose', to: 1, get: { tiles: [16], pops: 0 } })
    expect(give.pops).toBeGreaterThan(2 * 195)
  })

  test('offers a swap that gives both sides a set, and that another bot takes', () => {
    const proposed = after(crossed(), 0, choice(level, crossed()))
    const traded = after(proposed, 1, answerToTrade('normal', proposed, proposed.state.trades[0]))
    expect([13, 18].map((tile) => setOwner(traded, tile)).toSorted()).toEqual([0, 1])
  })

  test('ends its turn without waiting, and still has what it offered', () => {
    for (const game of [oneShort(), crossed()]) {
      const ended = untilTurnEnds(level, game)
      expect(after(ended, 1, { type: 'accept', trade: 0 }).state.trades).toBeUndefined()
    }
  })

  test('withdraws an unanswered proposal before its next roll', () => {
    const game = untilTurnEnds(level, oneShort())
    Object.assign(game.state.turn, { seat: 0, ...BEFORE_ROLL })
    expect(choice(level, game)).toEqual({ type: 'decline', trade: 0 })
  })

  test('leaves the same person alone for three rounds', () => {
    const proposesAfter = (rounds) => {
      const game = crossed()
      game.state.players[0].proposedIn = { 1: game.state.round - rounds }
      return choice(level, game).type === 'propose'
    }
    expect([0, 1, 2, level === 'easy' ? 5 : 3].map(proposesAfter)).toEqual([false, false, false, true])
  })
})

test.each(BOT_LEVELS)('%s offers no more than the gift limit allows', (level) => {
  const withGifts = (gifts) => {
    const game = { ...oneShort(), rules: { ...PRESETS.mogul, giftLimit: 1000 } }
    game.state.players[1].gifts = gifts
    return choice(level, game).type
  }
  expect(withGifts(0)).toBe('propose')
  expect(withGifts(950)).not.toBe('propose')
})

test('greedy proposes nothing', () => {
  expect(untilTurnEnds('greedy', crossed()).state.tradeCount).toBeUndefined()
})

test('bots trade in whole games, and never ask the same seat twice in three rounds', () => {
  const strategies = ['hard', 'normal', 'easy', 'greedy']
  let accepted = 0
  for (let seed = 0; seed < 10; seed++) {
    const askedIn = {}
    for (const {
      cause: { seat, command },
      game,
    } of selfPlay({
      strategies,
      board: standardBoard(),
      rules: PRESETS.mogul,
      seed,
    })) {
      if (command.type === 'accept') accepted++
      if (command.type !== 'propose') continue
      expect(game.state.round - (askedIn[[seat, command.to]] ?? -3)).toBeGreaterThanOrEqual(3)
      askedIn[[seat, command.to]] = game.state.round
    }
  }
  expect(accepted).toBeGreaterThan(0)
})
