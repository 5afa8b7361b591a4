// @vitest-environment happy-dom
import { describe, expect, test } from 'vitest'
import { find, mountGame, mountWithRival } from '../../support/mounted-game'
import { PRESETS } from '../../../src/engine/house-rules'
import { drum, middleOf, pass, press, RESTED_MS, strike, tap } from '../../support/hands'
import { staged } from '../../support/late-game'

const rules = PRESETS.party
const LAPTOP = { layout: 'laptop' }
const INSTANT = { settings: { speed: 'instant' } }
const UNROLLED = { hasRolled: false, rollDue: true }
const groups = { 12: { owner: 0, level: 0 }, 24: { owner: 1, level: 1 }, 33: { owner: 0, level: 2 } }
const textOf = (testid) =>
  find(testid)
    .textContent.replace(/[\u2068\u2069]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
const holding = (hand, me = {}) => ({ rules, until: staged({ players: [{ hand, ...me }], groups, turn: UNROLLED }) })

describe('a card', () => {
  test('is played in three taps, with Roll in sight all along', async () => {
    const { sent } = await mountWithRival(holding(['viral', 'concert']))
    expect(textOf('advice')).toBe('Play a card, or roll the dice.')
    await press('card-concert')
    expect(textOf('card-result')).toBe('Anne-Sofie Østergård pays you 160 pops to see BTS.')
    await press('aim-concert-12-1')
    expect(find('primary-action').dataset.action).toBe('roll')
    expect(sent).toEqual([])
    await press('play-concert-12-1')
    expect(sent).toEqual([{ type: 'play', card: 'concert', tile: 12, to: 1 }])
    expect(textOf('moment')).toContain('pays Freja to see MAMAMOO')
    await pass(3000)
    expect([find('hand'), find('card-desk')]).toEqual([null, null])
    await press('player-0')
    expect(textOf('hand-details')).toMatch(/Viral hit: .*You can play only one card a turn\.$/)
  })

  test('is aimed on the board, and put back by a look at something else', async () => {
    await mountWithRival(holding(['viral']))
    await press('card-viral')
    expect(find('tile-33').getAttribute('aria-current')).toBe('true')
    await press('tile-12')
    expect(textOf('card-result')).toContain('MAMAMOO goes up to level 1')
    expect(find('inspector')).toBeNull()
    await press('tile-9')
    expect(find('card-desk')).toBeNull()
    expect(textOf('inspector')).toContain('Jail')
  })

  test('is played by keyboard, by the right one of two people at one screen', async () => {
    const players = [{ hand: ['viral'] }, { hand: ['bodyguard', 'choreo'], position: 20 }]
    const until = staged({ players, groups, turn: { ...UNROLLED, seat: 1 } })
    const { screen, sent } = await mountGame({ rules, seats: ['owner', 'owner'], until }, LAPTOP)
    for (const key of ['KeyK', 'KeyK', 'Digit3', 'ArrowRight', 'Enter', 'Space']) {
      await strike(key)
      await pass(RESTED_MS)
    }
    expect(sent).toEqual([])
    await strike('KeyP')
    await pass(100)
    expect(screen.update.state.players[1]).toMatchObject({ position: 24, hand: ['bodyguard'] })
  })

  test.each([
    ['choreo', { jailed: true, position: 9 }, 'You cannot dance your way out of jail.'],
    ['poach', { pops: 596 }, 'You do not have enough pops.'],
  ])('that cannot be played says why: %s', async (card, me, why) => {
    const { sent } = await mountWithRival(holding([card], me))
    await press(`card-${card}`)
    await strike('KeyP')
    expect(textOf('card-result')).toBe(why)
    expect(sent).toEqual([])
  })

  test('is not lost to a finger that drums on End turn, nor to the automatic end', async () => {
    const until = staged({ players: [{ pops: 0 }, { hand: ['bodyguard'] }], groups })
    const settings = { speed: 'instant', autoEnd: true }
    const { sent } = await mountGame({ rules, seats: ['owner', 'owner'], until }, { settings })
    const place = middleOf(find('primary-action'))
    await drum(() => tap(place), 12, 200)
    await pass(3000)
    expect(sent).toEqual([{ type: 'endTurn' }])
    await press('primary-action')
    expect(sent.at(-1)).toEqual({ type: 'roll' })
  })

  test('is told to its victim at instant speed, until they close it', async () => {
    const until = staged({ players: [{}, { hand: ['poach'] }], groups, turn: { ...UNROLLED, seat: 1 } })
    const { rival } = await mountWithRival({ rules, names: ['Freja', 'Ida'], until }, INSTANT)
    expect(textOf('held-1')).toBe('Poach')
    await rival.play(1, { type: 'play', card: 'poach', tile: 12 })
    await pass(15_000)
    expect(textOf('hit')).toMatch(/^Poach ?Ida played Poach on you! .*MAMAMOO.*225 pops/)
    expect(textOf('held-1')).toBe('')
    await press('hit-close')
    expect(find('hit')).toBeNull()
  })
})

test('a bodyguard shows on its player, and on the rents that it spares them', async () => {
  await mountWithRival(holding(['bodyguard'], { pops: 100 }), { ...LAPTOP, ...INSTANT })
  await press('tile-24')
  expect(textOf('my-rent')).toContain('The label pays 20 pops, which adds 30 to the advance.')
  for (const testid of ['card-bodyguard', 'play-bodyguard', 'tile-24']) await press(testid)
  expect(textOf('player-0')).toContain('Bodyguard')
  expect(textOf('my-rent')).toBe('Bodyguard: no rent here until your next turn.')
})

test('the advance stands beside a net worth that it takes below zero', async () => {
  await mountWithRival({ rules, until: staged({ players: [{ pops: 0, advance: 450 }] }) }, LAPTOP)
  expect(textOf('player-0')).toMatch(/Worth [-−]450 ?Advance 450/)
  expect(find('advance-1')).toBeNull()
})

test('the build limit is counted down, and ends a turn that holds nothing else', async () => {
  const game = { rules, until: staged({ groups }) }
  const { sent } = await mountWithRival(game, { ...LAPTOP, settings: { speed: 'instant', autoEnd: true } })
  expect(textOf('levels-left')).toBe('2 of 2 levels left this turn')
  expect(textOf('build-top')).toContain('To 4 Tour')
  await press('build-best')
  for (const testid of ['levels-left', 'build-note']) expect(textOf(testid)).toContain('1 of 2 levels left this turn')
  expect(find('build-top')).toBeNull()
  await tap(middleOf(find('build-best')))
  await pass(200)
  for (const testid of ['advice', 'build-note']) expect(textOf(testid)).toContain('all the levels that one turn allows')
  await pass(1000)
  expect(sent.map(({ type }) => type)).toEqual(['build', 'build', 'endTurn'])
})

test('the trade desk opens within the gift limit, and says by how much a draft is over it', async () => {
  const until = staged({ players: [{}, { gifts: 350 }], groups })
  await mountWithRival({ rules, names: ['Freja', 'Ida'], until }, LAPTOP)
  for (const testid of ['tile-24', 'trade-start']) await press(testid)
  const amount = find('trade-give').querySelector('input')
  expect(amount.value).toBe('448')
  expect(textOf('trade-gift')).toBe('Gift limit left: you 400, Ida 50. Ida gains 50 in worth.')
  await tap(middleOf(amount))
  amount.value = ''
  for (const key of '500') await strike(key)
  expect(textOf('trade-gift')).toContain('Ida would gain 102 in worth: 52 too much.')
  expect(find('trade-send').dataset.disabled).toBe('true')
})
