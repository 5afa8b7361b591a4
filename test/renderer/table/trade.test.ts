import { describe, expect, test } from 'vitest'
import { refusalFor } from '../../../src/engine/actions'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { declineReasonSchema } from '../../../src/engine/commands'
import { initialState } from '../../../src/engine/game'
import { PRESETS } from '../../../src/engine/house-rules'
import { setOf } from '../../../src/engine/rules/sets'
import words from '../../../src/renderer/kit/locales/en/trade.json'
import { counterTo, emptyDraft, proposalOf, toggled, withPops } from '../../../src/renderer/game/trade/draft'
import { adviceOn } from '../../../src/renderer/game/trade/bot-advice'
import { paying } from '../../../src/renderer/game/trade/asking-price'
import { answerToTrade } from '../../../src/engine/bots/trade-answer'
import { needsTelling } from '../../../src/renderer/game/trade/news'
import { setChanges } from '../../../src/renderer/game/trade/set-changes'

const board = standardBoard()
const [CHEAPEST, BTS] = [1, 33]
const held = (owner, more) => ({ owner, level: 0, ...more })
const side = (tiles = [], pops = 0) => ({ tiles, pops })

function viewOf(groups, { pops = 1500, rules = PRESETS.mogul } = {}) {
  const state = { ...initialState(3, rules), groups }
  state.players[0].pops = pops
  return { board, rules, state }
}

describe('a draft', () => {
  const choosing = (view, ...tiles) => tiles.reduce((draft, tile) => toggled(view, draft, tile), emptyDraft(0, 1))

  test.each([
    ['half as much again for a group', held(1), 1500, side([], 600), side([BTS])],
    ['more for its levels', held(1, { level: 2 }), 2000, side([], 1200), side([BTS])],
    ['less for a mortgage', held(1, { mortgaged: true }), 1500, side([], 300), side([BTS])],
    ['half the purse where it is short', held(1), 123, side([], 60), side([BTS])],
    ['half the purse where the price would empty it', held(1), 600, side([], 300), side([BTS])],
    ['its worth for a group of one’s own', held(0), 1500, side([BTS]), side([], 400)],
  ])('starts from %s, and can be sent as it is', (_, holding, pops, give, get) => {
    const view = viewOf({ [BTS]: holding }, { pops })
    const draft = choosing(view, BTS)
    expect(draft).toMatchObject({ give, get })
    expect(refusalFor(view, 0, proposalOf(draft))).toBeNull()
  })

  test('evens out a swap, until an amount is set by hand', () => {
    const view = viewOf({ [CHEAPEST]: held(0), [BTS]: held(1) })
    const swap = choosing(view, BTS, CHEAPEST)
    expect(swap).toMatchObject({ give: side([CHEAPEST], 510), get: side([BTS]) })
    expect(toggled(view, swap, CHEAPEST).give).toEqual(side([], 600))
    expect(toggled(view, withPops(swap, 'give', 77), CHEAPEST).give).toEqual(side([], 77))
    expect(withPops(swap, 'get', 5)).toMatchObject({ give: side([CHEAPEST]), get: side([BTS], 5) })
  })

  test('turns to a third player for their group, and ignores a free one', () => {
    const view = viewOf({ [CHEAPEST]: held(0), 2: held(1), [BTS]: held(2) })
    expect(choosing(view, CHEAPEST, 2, BTS, 4)).toMatchObject({ to: 2, give: { tiles: [CHEAPEST] }, get: side([BTS]) })
  })

  test('counters with the same terms seen from the other side', () => {
    const trade = { id: 7, from: 1, to: 0, give: side([], 50), get: side([BTS]) }
    expect(counterTo(trade)).toMatchObject({ from: 0, to: 1, give: side([BTS]), get: side([], 50), counters: 7 })
  })
})

describe.each(['easy', 'normal', 'hard'])('a draft to the %s bot', (bot) => {
  const rules = { ...PRESETS.party, giftLimit: null }
  const viewWith = (groups, pops) => ({ ...viewOf(groups, { pops, rules }), bots: [null, bot, null] })
  const answer = (view, terms) => answerToTrade(bot, view, { ...terms, id: 0 }).type
  const draftFor = (view, tile) => toggled(view, emptyDraft(0, 1), tile)
  const priceOf = (view, tile) => adviceOn(bot, view, paying(draftFor(view, tile), 0)).price

  test('starts from the least that it accepts', () => {
    const view = viewWith({ [BTS]: held(1) }, 5000)
    const draft = draftFor(view, BTS)
    expect(answer(view, draft)).toBe('accept')
    expect(answer(view, paying(draft, draft.give.pops - 10))).toBe('decline')
    expect(adviceOn(bot, view, draft).kind).toBe('yes')
  })

  test('never starts from most of the purse, and names the price instead', () => {
    const kinds = new Set()
    for (let pops = 0; pops <= 2000; pops += 70) {
      const view = viewWith({ [BTS]: held(1) }, pops)
      const draft = draftFor(view, BTS)
      const { kind, price } = adviceOn(bot, view, draft)
      kinds.add(kind)
      expect(draft.give.pops).toBeLessThanOrEqual(pops * 0.75)
      expect(answer(view, draft)).toBe(kind === 'yes' ? 'accept' : 'decline')
      if (kind === 'wants') expect(answer(view, paying(draft, price))).toBe('accept')
      if (kind === 'tooDear') expect(price).toBeGreaterThan(pops)
    }
    expect([...kinds]).toEqual(['tooDear', 'wants', 'yes'])
  })

  test('names the most that it pays for a group', () => {
    const view = viewWith({ [BTS]: held(0) }, 100)
    const [draft, price] = [draftFor(view, BTS), priceOf(view, BTS)]
    expect(draft.get.pops).toBe(400)
    expect(price).toBeLessThan(0)
    expect(answer(view, paying(draft, price))).toBe('accept')
    expect(answer(view, paying(draft, price - 10))).toBe('decline')
  })
})

describe('a trade’s sets', () => {
  const set = setOf(board, BTS)
  const all = (owner) => Object.fromEntries(set.map((tile) => [tile, held(owner)]))
  const buying = (tiles) => ({ from: 0, to: 1, give: side([], 10), get: side(tiles) })

  test('are completed by the last group, broken by the first, and can change hands whole', () => {
    const [completes, breaks] = [
      { kind: 'completes', seat: 0, tiles: set },
      { kind: 'breaks', seat: 1, tiles: set },
    ]
    expect(setChanges(viewOf({ ...all(0), [BTS]: held(1) }), buying([BTS]))).toEqual([completes])
    expect(setChanges(viewOf(all(1)), buying([BTS]))).toEqual([breaks])
    expect(setChanges(viewOf(all(1)), buying(set))).toEqual([completes, breaks])
  })

  test('are not touched by a swap inside one colour, or in a game without sets', () => {
    const swap = { ...buying([BTS]), give: side([set[0]]) }
    expect(setChanges(viewOf({ ...all(0), [BTS]: held(1) }), swap)).toEqual([])
    expect(setChanges(viewOf(all(1), { rules: { ...PRESETS.mogul, sets: undefined } }), buying([BTS]))).toEqual([])
  })
})

test.each([
  ['a refusal', { type: 'tradeDeclined', seat: 1 }, [], [0]],
  ['a counter', { type: 'tradeDeclined', seat: 1 }, [{ from: 1, to: 0 }], []],
  [
    'a reason, whatever else is open',
    { type: 'tradeDeclined', seat: 1, reason: 'tooLittle' },
    [{ from: 1, to: 0 }],
    [0],
  ],
  ['a stand-in’s refusal', { type: 'tradeDeclined', seat: 1, reason: 'standIn' }, [], [0, 1]],
  ['a withdrawal', { type: 'tradeDeclined', seat: 0 }, [], [1]],
  ['a lapse', { type: 'tradeLapsed', reason: 'groupChanged' }, [], [0, 1]],
  ['new terms', { type: 'tradeLapsed', reason: 'replaced' }, [{ from: 0, to: 1 }], []],
  ['an offer to someone else instead', { type: 'tradeLapsed', reason: 'replaced' }, [{ from: 0, to: 2 }], [1]],
])('%s is told to those who would wonder', (_, event, open, told) => {
  expect([0, 1, 2].filter((seat) => needsTelling({ from: 0, to: 1, ...event }, [seat], open))).toEqual(told)
})

test('every reason to decline has its words', () => {
  expect(Object.keys(words.declined)).toEqual(['plain', ...declineReasonSchema.options])
})
