import { expect, test } from 'vitest'
import { BACKSTAGE_CARDS } from '../../../src/engine/backstage-cards'
import { dealerOf } from '../../../src/engine/dice/stream'
import { table, typesOf } from './table'

const holding = (card, { rules, players: [own, ...rivals] = [{}, {}, {}], groups } = {}) =>
  table({ rules: { backstage: true, ...rules }, players: [{ hand: [card], ...own }, ...rivals], groups })

test('the stream deals each kind about equally often', () => {
  const deal = dealerOf('ab'.repeat(32))
  const dealt = Array.from({ length: 3000 }, (_, round) => deal(BACKSTAGE_CARDS, { round, seat: round % 6 }))
  for (const kind of BACKSTAGE_CARDS)
    expect(Math.abs(dealt.filter((card) => card === kind).length - 500)).toBeLessThan(70)
})

test('a choreo that passes Start is paid, leaves the dice alone and earns no extra roll', () => {
  const game = holding('choreo', { players: [{ position: 32 }, {}] })
  game.play(0, 'play', { card: 'choreo', steps: 2 })
  expect(game.state).toMatchObject({ rolls: 0, dice: null, players: [{ position: 0, pops: 1700 }, {}] })
  expect(game.refusal(0, 'roll')).toBe('noRollLeft')
})

test('a card is refused by name where it has no aim, and fields of other cards are dropped', () => {
  const refusals = BACKSTAGE_CARDS.map((card) => holding(card).refusal(0, 'play', { card }))
  expect(refusals).toEqual(['badSteps', 'notYourGroup', 'notYourGroup', 'notARivalsGroup', undefined, 'noSuchRival'])
  const events = holding('bodyguard').play(0, 'play', { card: 'bodyguard', tile: 99, to: 99 })
  expect(events).toEqual([{ type: 'backstagePlayed', seat: 0, card: 'bodyguard' }])
})

test.each([
  ['viral', { level: 5 }, 'fullyBuilt'],
  ['viral', { mortgaged: true }, 'mortgaged'],
  ['concert', { mortgaged: true }, 'mortgaged'],
])('%s cannot be played on a group with %j', (card, group, refusal) => {
  const game = holding(card, { rules: { debts: true }, groups: { 1: { owner: 0, ...group } } })
  expect(game.refusal(0, 'play', { card, tile: 1, to: 1 })).toBe(refusal)
})

test('a poach makes a proposal for that group lapse', () => {
  const game = holding('poach', { rules: { trading: true }, groups: { 1: { owner: 1 } } })
  game.play(2, 'propose', { to: 1, give: { pops: 60 }, get: { tiles: [1] } })
  const events = game.play(0, 'play', { card: 'poach', tile: 1 })
  expect(typesOf(events)).toEqual(['backstagePlayed', 'groupPoached', 'tradeLapsed'])
})

test.each([{ knockout: true }, { debts: true }])('a lost fan war stops at the loser’s pops under %j', (rules) => {
  const game = holding('fanWar', { rules, players: [{}, { pops: 40 }, {}] })
  game.play(0, 'play', { card: 'fanWar', to: 1 })
  expect(typesOf(game.judge(1, 0, 9))).toEqual(['showJudged', 'fanWarPaid'])
  expect([game.pops(), game.waiting()]).toEqual([[1540, 0, 1500], [0]])
})

test('a challenger who gives up calls the fan war off, loses their hand and passes the turn on', () => {
  const game = holding('fanWar', { players: [{ hand: ['fanWar', 'viral'] }, {}, {}] })
  game.play(0, 'play', { card: 'fanWar', to: 1 })
  expect(typesOf(game.play(0, 'resign'))).toEqual(['wentBankrupt', 'showCalledOff', 'turnStarted'])
  expect(game.state.players[0].hand).toBeUndefined()
})
