import { describe, expect, test } from 'vitest'
import { forecast } from '../../../src/engine/bots/deals/forecast'
import { BOT_LEVELS } from '../../../src/engine/bots/levels'
import { PRESETS } from '../../../src/engine/house-rules'
import { moveBy } from '../../../src/engine/rules/start'
import { netWorth } from '../../../src/engine/rules/net-worth'
import { Play } from '../../../src/engine/play'
import { bestDeal, HAGGLING, offer, side } from './offers'
import { after, BEFORE_ROLL, choice, mortgaged, owned, situation } from './situation'

const RICH = { pops: 9000 }
const popsOf = (game, seat) => game.state.players[seat].pops
const CASES = BOT_LEVELS.flatMap((level) => ['party', 'mogul'].map((preset) => [level, preset]))

// The bot sits in seat 0. The orange set, 13 14 16, costs 540 in all, and the purple one, 31 33, costs 770.
describe.each(CASES)('%s under %s', (level, preset) => {
  const rules = HAGGLING[preset]
  const table = (groups, changes) => situation({ players: [{}, RICH, RICH], groups, rules, round: 3, ...changes })
  const buy = (game, tiles, from) => bestDeal(level, game, [], tiles, from)
  const sell = (game, tiles, from) => bestDeal(level, game, tiles, [], from)

  test('gives no group away, for a pop or for a cheaper one', () => {
    const game = table({ ...owned(0, 0, [27]), ...owned(0, 5, [18]), ...owned(1, 0, [1, 22]) })
    expect(buy(game, [27]).paid).toBeGreaterThan(300)
    expect(buy(game, [18]).paid).toBeGreaterThan(210 + 5 * 105)
    expect(offer(level, game, side([22]), side([27])).answer).toBe('tooLittle')
    expect(offer(level, game, side([1], 1001), side([27], 1000)).answer).toBe('tooLittle')
  })

  test.each([3, 8, 12])('pays no more to complete a set in round %i than it expects to get out of it', (round) => {
    const game = table({ ...owned(0, 0, [27, 29]), ...owned(1, 0, [30]) }, { players: [{ pops: 600 }, {}], round })
    const { game: sold } = sell(game, [30]) ?? { game }
    const paid = popsOf(game, 0) - popsOf(sold, 0)
    const isGift = paid <= 340 / 2
    expect(isGift || forecast(sold, 0) > forecast(game, 0)).toBe(true)
  })

  test.each([
    ['a lone group', owned(0, 0, [33])],
    ['a group of its set', owned(0, 2, [31, 33])],
    ['the last group of a set of theirs', { ...owned(0, 0, [33]), ...owned(1, 0, [31]) }],
  ])('a round trip with %s costs the proposer, also when they wait for the best moment', (_, groups) => {
    for (const [boughtIn, soldIn] of [
      [3, 3],
      [3, 12],
      [12, 3],
    ]) {
      const bought = buy(table(groups, { round: boughtIn }), [33])
      bought.game.state.round = soldIn
      expect(-sell(bought.game, [33]).paid).toBeLessThan(bought.paid)
    }
  })

  test('selling it a set and buying it back costs the proposer', () => {
    const sold = sell(table({ ...owned(0, 0, [31]), ...owned(1, 0, [33]) }), [33])
    sold.game.state.round = rules.roundLimit
    expect(buy(sold.game, [33]).paid).toBeGreaterThan(-sold.paid)
  })

  test('a round trip across Start gains the proposer nothing, comeback included', () => {
    const game = table(owned(0, 5, [31, 33]), { players: [{ pops: 3000 }, { pops: 6000, position: 30 }] })
    const pastStart = (before) => {
      const play = new Play(before)
      moveBy(play, 1, 4)
      return { ...before, state: play.state }
    }
    const lead = (end) => netWorth(end, 1) - netWorth(end, 0)
    expect(lead(sell(pastStart(buy(game, [33]).game), [33]).game)).toBeLessThan(lead(pastStart(game)))
  })

  test('a set costs half its price on top, in one trade or split over two', () => {
    const game = table({ ...owned(0, 0, [13, 14]), ...owned(1, 0, [16]) })
    const fairPrice = 165 + 180 + 540 / 2
    expect(buy(game, [13, 14]).paid).toBeGreaterThan(fairPrice)
    const first = buy(game, [13])
    expect(first.paid + buy(first.game, [14]).paid).toBeGreaterThan(fairPrice)
  })

  test('two seats cannot get a set cheaply between them', () => {
    expect(buy(table({ ...owned(0, 0, [33]), ...owned(1, 0, [31]) }), [33], 2).paid).toBeGreaterThan(400 + 770 / 2)
    const first = buy(table({ ...owned(0, 0, [13, 14]), ...owned(1, 0, [16]) }), [13], 1)
    expect(first.paid + buy(first.game, [14], 2).paid).toBeGreaterThan(165 + 180 + 540 / 2)
  })

  test('takes no loss because the proposer takes a greater one', () => {
    const game = table({ ...owned(0, 0, [27]), ...owned(1, 5, [1]), ...owned(1, 0, [2, 4]) })
    expect(offer(level, game, side([1]), side([27])).answer).toBe('tooLittle')
  })

  test('sees that the proposer is about to buy or pick the rest of the set', () => {
    const onOffer = table(owned(0, 0, [33]), { turn: { seat: 1, offer: 31 } })
    const toPick = table(owned(0, 0, [33]), { round: 1, turn: { seat: 1, ...BEFORE_ROLL } })
    for (const game of [onOffer, toPick]) expect(buy(game, [33]).paid).toBeGreaterThan(400 + 770 / 2)
  })

  test.each([
    ['in the last round', { round: rules.roundLimit }],
    ['in the round before it', { round: rules.roundLimit - 1 }],
    ['against a clock that it cannot see', { rules: { ...rules, timeLimit: 20 } }],
  ])('gives up no net worth for a set %s', (_, changes) => {
    const players = [{}, { ...RICH, position: 25 }, { ...RICH, position: 25 }]
    const game = table({ ...owned(0, 5, [31]), ...owned(1, 0, [33]) }, { players, ...changes })
    expect(-sell(game, [33]).paid).toBeLessThan(400)
  })

  test('asks more for a group that the proposer is about to land on', () => {
    const priceFrom = (position) => {
      const players = [{}, { ...RICH, position }]
      return buy(table(owned(0, 5, [25]), { players, round: rules.roundLimit }), [25]).paid
    }
    expect(priceFrom(18)).toBeGreaterThan(priceFrom(1))
  })

  test('answers a trade for all its money, and for all its money and groups', () => {
    const game = table({ ...owned(0, 0, [5, 18]), ...owned(1, 0, [25, 33]) }, { players: [{ position: 15 }, RICH] })
    const refusal = rules.debts ? 'needsPops' : 'tooLittle'
    expect(offer(level, game, side([33]), side([], 1500)).answer).toBe(refusal)
    expect(offer(level, game, side([], 1), side([5, 18], 1500)).answer).toBe(refusal)
    const poor = table(owned(1, 0, [33]), { players: [{ pops: 50 }, {}] })
    expect(popsOf(offer(level, poor, side([33]), side([], 50)).game, 0)).toBe(0)
  })
})

describe.each(BOT_LEVELS)('%s', (level) => {
  const table = (groups, changes) =>
    situation({ players: [{}, RICH, RICH], groups, rules: PRESETS.mogul, round: 3, ...changes })

  test('counts a mortgaged group less its loan, and pays nothing extra for a set that it stops', () => {
    const game = table({ ...owned(0, 0, [18, 31]), ...mortgaged(1, [27, 33]) })
    expect(-bestDeal(level, game, [27], []).paid).toBeLessThan(150)
    expect(-bestDeal(level, game, [33], []).paid).toBeLessThan(200)
    expect(offer(level, game, side([27]), side([18])).answer).toBe('tooLittle')
  })

  test('a mortgage makes neither its own set nor a set of theirs cheap', () => {
    const own = table({ ...owned(0, 0, [31]), ...mortgaged(0, [33]) })
    const theirs = table({ ...mortgaged(0, [33]), ...mortgaged(1, [31]) })
    for (const game of [own, theirs]) expect(bestDeal(level, game, [], [33]).paid).toBeGreaterThan(200 + 770 / 2)
  })

  // Seven tiles ahead of the bot lies tile 25, whose rent at level 5 is 518.
  test.each([
    ['knockout', { ...HAGGLING.party, knockout: true }],
    ['debts', PRESETS.mogul],
  ])('is not drained before a big rent under %s, built or about to be', (_, rules) => {
    for (const levels of [5, 0]) {
      const groups = { ...owned(1, levels, [25]), ...owned(1, 0, [33]) }
      const facing = (position) => table(groups, { rules, players: [{ position, pops: 520 }, RICH] })
      expect(offer(level, facing(18), side([33]), side([], 250)).answer).toBe('needsPops')
      expect(offer(level, facing(0), side([33]), side([], 250)).answer).toBe('accept')
    }
  })

  test('asks more when the pops that it is paid would go straight back as rent', () => {
    const groups = { ...owned(0, 0, [1]), ...owned(1, 5, [22, 24, 25]) }
    const priceAt = (position) =>
      bestDeal(
        level,
        table(groups, {
          rules: { ...HAGGLING.party, advance: false },
          round: 11,
          players: [{ position, pops: 0 }, RICH],
        }),
        [],
        [1],
      ).paid
    expect(priceAt(17)).toBeGreaterThan(priceAt(1))
  })

  describe('with a proposal of its own open', () => {
    const waiting = () => {
      const players = [{ pops: 2500 }, { pops: 3000 }, {}, {}]
      const game = table({ ...owned(0, 0, [13, 14]), ...owned(1, 0, [16, 27, 33]) }, { players })
      const proposal = choice(level, game)
      expect(proposal).toMatchObject({ type: 'propose', to: 1, get: { tiles: [16] } })
      return after(game, 0, proposal)
    }

    test('does not sell the rest of the set that it has offered a premium for', () => {
      expect(offer(level, waiting(), side([], 3000), side([13])).answer).toBe('notTrading')
    })

    test('does not pay for a group that is mortgaged after the offer', () => {
      const game = waiting()
      game.state.turn.seat = 1
      expect(after(game, 1, { type: 'mortgage', tile: 16 }).state.trades).toBeUndefined()
    })
  })
})
