// @vitest-environment happy-dom
import { expect, test } from 'vitest'
import { find, mountGame, mountWithRival } from '../../support/mounted-game'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { PRESETS } from '../../../src/engine/house-rules'
import { middleOf, pass, press, strike, tap } from '../../support/hands'
import { staged } from '../../support/late-game'

const LAPTOP = { layout: 'laptop' }
const { mogul, party } = PRESETS
const amountField = () => find('trade-give').querySelector('input')

test("a trade's automatic price follows the group's worth, and one that was typed stands", async () => {
  const tile = standardBoard().tiles.findIndex(({ price }) => price === 250)
  const until = staged({ groups: { [tile]: { owner: 1, level: 2 } }, turn: { seat: 1 } })
  const { rival } = await mountWithRival({ rules: mogul, until }, LAPTOP)
  for (const testid of [`tile-${tile}`, 'trade-start']) await press(testid)
  expect(amountField().value).toBe('750')

  for (const type of ['sell', 'sell', 'mortgage']) await rival.play(1, { type, tile })
  await pass(2000)
  expect(amountField().value).toBe('190')

  await tap(middleOf(amountField()))
  await strike('Digit0')
  await rival.play(1, { type: 'redeem', tile })
  await pass(2000)
  expect(amountField().value).toBe('1900')
})

test.each([
  ['450,00', 450],
  ['450.00', 450],
  ['1.200', 1200],
  ['1,200', 1200],
])('%s typed as an amount is %i pops', async (typed, pops) => {
  const until = staged({ groups: { 24: { owner: 1, level: 0 } } })
  const { sent } = await mountWithRival({ rules: mogul, until }, LAPTOP)
  for (const testid of ['tile-24', 'trade-start']) await press(testid)
  await tap(middleOf(amountField()))
  amountField().value = ''
  for (const key of typed) await strike(key)
  expect(amountField().value).toBe(typed)
  await pass(500)
  await press('trade-send')
  expect(sent).toMatchObject([{ type: 'propose', give: { pops } }])
})

test('the log and the announcer tell of a counter-offer as an offer, and of a no as a no', async () => {
  const until = staged({ groups: { 12: { owner: 0, level: 0 } } })
  const { rival, sent } = await mountWithRival({ rules: mogul, until }, LAPTOP)
  const log = () => document.querySelector('[data-anchor="log"]').textContent
  const announced = () => find('announcer').textContent
  await rival.play(1, { type: 'propose', to: 0, give: { pops: 100 }, get: { tiles: [12] } })
  await pass(500)
  await strike('KeyO')
  await pass(500)
  for (const testid of ['trade-counter', 'trade-send']) await press(testid)
  expect(sent).toMatchObject([{ type: 'propose' }, { type: 'decline' }])
  for (const text of [log(), announced()]) {
    expect([text.match(/offered/g).length, text.includes('said no')]).toEqual([2, false])
  }

  await rival.play(1, { type: 'decline', trade: 1 })
  await pass(500)
  for (const text of [log(), announced()]) expect(text.match(/said no/g)).toHaveLength(1)
})

test('a draft gives the dock back when the only owner of groups gives up', async () => {
  const until = staged({ groups: { 24: { owner: 2, level: 0 } } })
  const { rival } = await mountWithRival({ seats: ['owner', 'owner'], rules: mogul, until })
  const isDockHidden = () => find('table').classList.contains('draft')
  await press('trade-open')
  expect(isDockHidden()).toBe(true)
  await rival.play(2, { type: 'resign' })
  await pass(5000)
  expect([find('trade-desk'), isDockHidden()]).toEqual([null, false])
})

test("a mortgaged group's ladder shows its rents once redeemed", async () => {
  const until = staged({ groups: { 33: { owner: 1, level: 0, mortgaged: true } } })
  await mountGame({ seats: ['owner', 'owner'], rules: mogul, until }, LAPTOP)
  await press('tile-33')
  const rents = [...find('inspector').querySelectorAll('dd')].map(({ textContent }) => Number(textContent))
  expect(rents).toEqual([40, 180, 320, 460, 600, 740])
})

test('a tile that nobody owns offers no deeds to a player who is waiting', async () => {
  await mountWithRival({ rules: mogul, until: staged({ turn: { seat: 1 } }) }, LAPTOP)
  for (const tile of [9, 33]) {
    await press(`tile-${tile}`)
    expect([find('inspector') !== null, find(`mortgage-${tile}`)]).toEqual([true, null])
  }
})

test.each(['table', 'tv'])('a comeback stays on the %s to be read, whatever the tile brings', async (layout) => {
  const turn = { hasRolled: false, rollDue: true }
  const until = staged({ turn, players: [{ position: 32 }, { pops: 4000 }] })
  const game = { seats: ['owner', 'owner'], rules: party, seed: 'offer', until }
  const { screen } = await mountGame(game, { ...LAPTOP, settings: { layout } })
  await strike('KeyR')
  let shownMs = 0
  for (let ms = 0; ms < 8000; ms += 50) {
    await pass(50)
    if (find('moment')?.dataset.moment === 'comebackPaid') shownMs += 50
  }
  expect(screen.update.events.slice(-2).map(({ type }) => type)).toEqual(['comebackPaid', 'offerOpened'])
  expect(shownMs).toBeGreaterThanOrEqual(2400)
  expect([find('moment'), find('offer') !== null]).toEqual([null, true])
})
