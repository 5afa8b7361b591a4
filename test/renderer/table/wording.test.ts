import { afterEach, describe, expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { selfPlay } from '../../../src/engine/bots/self-play'
import { eventSchema } from '../../../src/engine/events'
import { initialState } from '../../../src/engine/game'
import { CLASSIC_RULES } from '../../../src/engine/house-rules'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import { flightOf, journeyOf } from '../../../src/renderer/game/shown/flights'
import { hintFor } from '../../../src/renderer/game/hints/hints'
import { logLines } from '../../../src/renderer/game/log/log-lines'
import { eventText } from '../../../src/renderer/game/log/log-text'
import { adviceText, nextStep } from '../../../src/renderer/game/controls/next-step'
import { cardOnShow } from '../../../src/renderer/game/shown/recent-events'
import { HARD_UP, randomPlay } from '../../engine/random-play'

const board = standardBoard()
const players = ['Freja', 'Oscar', 'Mormor', 'Alma', 'Noah', 'Ida'].map((name) => ({ name }))
const plain = (text) => text.replace(/[\u2068\u2069]/g, '')
const told = (event, rules = CLASSIC_RULES) => plain(eventText(event, { board, rules, players }))

afterEach(() => void (i18n.global.locale.value = 'en'))

describe('the log', () => {
  test.each(['en', 'da'])('words every kind of event of real games in %s', (language) => {
    i18n.global.locale.value = language
    const kinds = new Set()
    const variants = [{}, { knockout: true, pot: false, jail: 'onePerTurn' }, { roundLimit: 20 }]
    const games = variants.map((variant, seed) => {
      const rules = { ...CLASSIC_RULES, ...variant }
      return { rules, moves: selfPlay({ strategies: ['easy', 'normal', 'easy'], board, rules, seed }) }
    })
    for (const { rules, moves } of [...games, ...HARD_UP.map((setup) => ({ ...setup, moves: randomPlay(setup) }))]) {
      for (const { events } of moves) {
        for (const event of events) {
          kinds.add(event.type)
          expect(told(event, rules)).toMatch(/^(\p{Lu}|aespa)[^{}]+[.!][”«]?$/u)
          expect(told(event, rules)).not.toMatch(/undefined|NaN|\b(log|backstage|shows)\.\w| {2}| \./)
        }
      }
    }
    // These games call off no show, so that sentence has a test of its own.
    kinds.add('showCalledOff')
    expect(eventSchema.options.map(({ shape }) => shape.type.value).filter((type) => !kinds.has(type))).toEqual([])
  })

  test('tells what was really paid, in the numbers of the language', () => {
    const rent = { type: 'rentPaid', seat: 0, owner: 1, tile: 33, pops: 100, due: 1200 }
    expect(told(rent)).toBe('Freja owed Oscar 1,200 pops for BTS, but had only 100 pops to pay.')
    i18n.global.locale.value = 'da'
    expect(told({ ...rent, pops: 1200 })).toBe('Freja betalte 1.200 pops i husleje til Oscar for BTS.')
  })

  test('says that landing on the jail is only a visit', () => {
    const to = board.tiles.findIndex(({ kind }) => kind === 'jail')
    expect(told({ type: 'moved', seat: 0, from: to - 4, to, steps: 4 })).toBe('Freja is just visiting the jail.')
  })

  test('gives a run of levels one line, and marks only the turn that opens a round', () => {
    const built = (tile, level) => [{ type: 'levelBuilt', seat: 0, tile, level, pops: 30 }]
    const turn = (seat, round) => [{ type: 'turnStarted', seat, round }]
    const lines = logLines([built(1, 1), built(1, 2), built(2, 1), turn(1, 1), turn(0, 2)], 0)
    expect(lines.map(({ event }) => event)).toMatchObject([{ round: 2 }, { tile: 2 }, { tile: 1, level: 2, pops: 60 }])
  })

  test('speaks of the first lap only where that rule is in force', () => {
    const lap = { type: 'startPassed', seat: 0, pops: 200, firstLap: true }
    expect(told(lap)).toContain('may now buy')
    expect(told(lap, { ...CLASSIC_RULES, firstLap: false })).toBe('Freja passed Start and got 200 pops.')
  })
})

describe('the next step', () => {
  function position(turn, player = {}) {
    const state = initialState(2, CLASSIC_RULES)
    Object.assign(state.turn, turn)
    Object.assign(state.players[0], player)
    return { board, rules: CLASSIC_RULES, state }
  }
  const rolled = { hasRolled: true, rollDue: false }
  const withheld = (reason) => [{ type: 'diceRolled' }, { type: 'offerWithheld', seat: 0, tile: 33, reason }]

  test.each([
    [position({}), [], 'roll', 'Roll the dice.'],
    [position({ doubles: 2 }), [], 'roll', 'Roll again. Doubles once more means jail.'],
    [position({}, { jailed: true, jailMisses: 1 }), [], 'roll', 'Roll doubles to leave jail: attempt 2 of 3.'],
    [position({ ...rolled, offer: 33 }), [], 'buy', 'Buy BTS, or skip. Buying leaves you 1,100 pops.'],
    [position({ ...rolled, offer: 33 }, { pops: 399 }), [], 'skip', 'You are 1 pop short of buying BTS.'],
    [position(rolled), withheld('firstLap'), 'endTurn', 'Finish your first lap to buy. End your turn.'],
    [
      position(rolled, { pops: 0 }),
      withheld('tooFewPops'),
      'endTurn',
      'You are 400 pops short of buying BTS. End your turn.',
    ],
    [position({}), [...withheld('firstLap'), { type: 'turnStarted' }], 'roll', 'Roll the dice.'],
  ])('%#', (view, recent, step, advice) => {
    expect([nextStep(view, 0), nextStep(view, 1), adviceText(view, recent)]).toEqual([step, null, advice])
  })
})

test('a hint follows the house rules in force, and is for those who play', () => {
  const hint = (event, rules = {}, seats = [0]) => hintFor({ seat: 0, ...event }, { ...CLASSIC_RULES, ...rules }, seats)
  const shortRent = { type: 'rentPaid', pops: 5, due: 50 }
  expect(hint(shortRent)).toBe('rentCapped')
  expect(hint(shortRent, { knockout: true })).toBe('knockout')
  expect(hint(shortRent, {}, [])).toBeNull()
  expect(hint({ type: 'jailed' })).toBe('threeInOneTurn')
  expect(hint({ type: 'jailed' }, { jail: 'onePerTurn' })).toBe('onePerTurn')
  expect(hint({ type: 'jailed', seat: 1 })).toBeNull()
  expect(hint({ type: 'cardPaid', to: 'bank' }, { pot: false })).toBeNull()
})

test('a card stays readable until its player rolls again', () => {
  const drawn = { type: 'cardDrawn', seat: 0 }
  const later = [drawn, { type: 'turnStarted', seat: 1 }, { type: 'diceRolled', seat: 1 }]
  expect(cardOnShow([drawn])).toEqual({ drawn, fresh: true })
  expect(cardOnShow(later)).toEqual({ drawn, fresh: false })
  expect(cardOnShow([...later, { type: 'diceRolled', seat: 0 }])).toBeNull()
})

test('a debt clears the card of an earlier turn, but not the card that led to it', () => {
  const drawn = { type: 'cardDrawn', seat: 0 }
  expect(cardOnShow([drawn, { type: 'debtOpened', seat: 0 }])).toEqual({ drawn, fresh: true })
  expect(cardOnShow([drawn, { type: 'turnStarted', seat: 1 }, { type: 'debtOpened', seat: 1 }])).toBeNull()
})

test('a token hops over each tile in either direction, and pops fly from payer to owner', () => {
  const path = (from, steps) => journeyOf({ event: { type: 'moved', seat: 0, from, steps }, ms: 1 }).path
  expect(path(32, 3)).toEqual([33, 0, 1])
  expect(path(1, -2)).toEqual([0, 33])
  expect(flightOf({ type: 'rentPaid', seat: 0, owner: 2, pops: 40 })).toEqual({
    from: 'token-0',
    to: 'purse-2',
    pops: 40,
  })
  expect(flightOf({ type: 'rentPaid', seat: 0, owner: 2, pops: 0 })).toBeNull()
})
