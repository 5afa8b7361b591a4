// @vitest-environment happy-dom
import { describe, expect, test, vi } from 'vitest'
import { find, mountGame, mountWithRival } from '../../support/mounted-game'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { PRESETS } from '../../../src/engine/house-rules'
import { drum, middleOf, pass, press, RESTED_MS, strike, tap } from '../../support/hands'
import { staged } from '../../support/late-game'

const TWO_HERE = ['owner', 'owner']
const LAPTOP = { layout: 'laptop' }
const groups = { 12: { owner: 0, level: 0 }, 13: { owner: 1, level: 0 } }
const OFFER = { groups, players: [{ position: 14 }], turn: { offer: 14 } }
const BIAS = { rules: PRESETS.party, seats: TWO_HERE, until: () => true, stopShort: true }

const at = (testid) => middleOf(find(testid))
const bigButton = () => find('primary-action').textContent
const types = (sent) => sent.map(({ type }) => type)
const tabTo = (testid) => strike('Tab', { tabTo: find(testid) })

describe('nothing is spent by', () => {
  test('Space twice on Suggest', async () => {
    const { sent } = await mountGame(BIAS)
    await tabTo('suggest-bias')
    await drum(() => strike('Space'), 2, 185)
    expect([bigButton(), sent]).toEqual([expect.stringContaining('Pick for'), []])
    await pass(RESTED_MS)
    await strike('Space')
    expect(types(sent)).toEqual(['pick'])
  })

  test.each([2, 8])('Space %i times on another tile, with an offer open', async (times) => {
    const { sent } = await mountGame({ seats: TWO_HERE, until: staged(OFFER) }, LAPTOP)
    await tabTo('tile-13')
    await drum(() => strike('Space'), times, 400)
    expect([bigButton(), sent]).toEqual([expect.stringContaining('Buy'), []])
    expect(find('inspector')).not.toBeNull()
  })

  test('Space a while after a withdrawn trade closed its desk', async () => {
    const { sent, rival } = await mountWithRival({ rules: PRESETS.mogul, until: staged(OFFER) }, LAPTOP)
    await rival.play(1, { type: 'propose', to: 0, give: { pops: 100 }, get: { tiles: [12] } })
    await pass(RESTED_MS)
    await strike('KeyO')
    await pass(2000)
    expect(find('trade-accept')).not.toBeNull()
    await rival.play(1, { type: 'decline', trade: 0 })
    await pass(800)
    await strike('Space')
    expect([find('trade-desk'), bigButton(), sent]).toEqual([null, expect.stringContaining('Buy'), []])
  })

  test.each(['build-12', 'build-best', 'build-on-12', 'sell-12'])(
    'the second half of a double click on %s',
    async (testid) => {
      const until = staged({ groups: { 12: { owner: 0, level: 2 } } })
      const { sent } = await mountGame({ seats: TWO_HERE, rules: PRESETS.mogul, until }, LAPTOP)
      if (testid === 'sell-12') await press('mode-raise')
      const place = at(testid)
      await drum(() => tap(place, { pointerType: 'mouse' }), 2, 300)
      expect(sent).toEqual([{ type: testid.split('-')[0], tile: 12 }])
    },
  )

  // With this seed, the first roll leads to a free group.
  const aboutToRoll = { seats: TWO_HERE, seed: 'offer', until: staged({ turn: { hasRolled: false, rollDue: true } }) }

  test.each(['normal', 'instant'])('tapping on from Roll at %s speed', async (speed) => {
    const { sent } = await mountGame(aboutToRoll, { settings: { speed } })
    const place = at('primary-action')
    await drum(() => tap(place), 20, 300)
    expect([bigButton(), types(sent)]).toEqual([expect.stringContaining('Buy'), ['roll']])
    expect(find('notice').textContent).toContain('Too fast!')
    await pass(RESTED_MS)
    expect(find('notice')).toBeNull()
    await tap(place)
    expect(types(sent)).toEqual(['roll', 'buy'])
  })

  test('tapping on from Roll into a debt', async () => {
    const theirs = [1, 2, 4, 6, 7, 9, 10, 11, 12].filter((tile) => standardBoard().tiles[tile].kind === 'group')
    const owned = Object.fromEntries(theirs.map((tile) => [tile, { owner: 1, level: 5 }]))
    const turn = { hasRolled: false, rollDue: true }
    const until = staged({ turn, players: [{ pops: 0 }], groups: { ...owned, 33: { owner: 0, level: 4 } } })
    const { sent } = await mountGame({ ...aboutToRoll, rules: PRESETS.mogul, until })
    const place = at('primary-action')
    await drum(() => tap(place), 20, 300)
    expect([bigButton(), types(sent)]).toEqual([expect.stringContaining('Raise'), ['roll']])
  })

  test('a press just after Fast-forward became Buy', async () => {
    const { sent } = await mountGame(aboutToRoll)
    await tap(at('primary-action'))
    for (let ms = 0; ms < 5000 && !bigButton().includes('Buy'); ms += 10) await pass(10)
    await pass(230)
    await tap(at('primary-action'))
    expect([bigButton(), types(sent)]).toEqual([expect.stringContaining('Buy'), ['roll']])
  })

  test.each([200, 1200])("typing a trade's amount, a digit each %i ms, while an auction opens", async (gapMs) => {
    const until = staged({ ...OFFER, players: [{}, {}, { position: 14 }], turn: { seat: 2, offer: 14 } })
    const { sent, rival } = await mountWithRival({ seats: TWO_HERE, rules: PRESETS.mogul, until }, LAPTOP)
    await strike('KeyO')
    await tap(middleOf(find('trade-give').querySelector('input')))
    await strike('Digit1')
    await rival.play(2, { type: 'skip' })
    await drum(() => strike('Digit2'), 3000 / gapMs, gapMs)
    expect([find('trade-desk'), sent]).toEqual([null, []])
    await pass(2000)
    await strike('Digit2')
    expect(types(sent)).toEqual(['bid'])
  })

  test('but not the key of a bidder who keeps trying, once no amount can still be being typed', async () => {
    const until = staged({ ...OFFER, players: [{}, {}, { position: 14 }], turn: { seat: 2, offer: 14 } })
    const { sent, rival } = await mountWithRival({ seats: TWO_HERE, rules: PRESETS.mogul, until }, LAPTOP)
    await strike('KeyO')
    await tap(middleOf(find('trade-give').querySelector('input')))
    await strike('Digit1')
    await rival.play(2, { type: 'skip' })
    await drum(() => strike('Digit2'), 7, 1000)
    expect(types(sent)).toEqual(['bid'])
  })

  test('a press for Pick, when the tile was tapped once too often', async () => {
    const { sent } = await mountGame(BIAS)
    await press('tile-33')
    await tap(at('tile-33'))
    await pass(200)
    await tap(at('primary-action'))
    expect([bigButton(), sent]).toEqual([expect.stringContaining('without bias'), []])
  })

  test('a finger on Skip, when the paddle takes its place', async () => {
    const { sent } = await mountWithRival({ rules: PRESETS.party, until: staged(OFFER) })
    const places = [at('skip-offer'), at('primary-action')]
    await drum(() => tap(places[0]).then(() => find('bid') && tap(places[1])), 15, 200)
    expect([at('pass'), types(sent)]).toEqual([places[1], ['skip']])
  })

  test('a finger on Build, when Skip takes its place', async () => {
    const { sent } = await mountGame(aboutToRoll)
    const place = at('show-groups')
    await strike('KeyR')
    await drum(() => tap(place), 30, 120)
    expect([at('skip-offer'), types(sent)]).toEqual([place, ['roll']])
  })

  test('a key whose button is behind a dialog, or in a hidden tab', async () => {
    const { sent } = await mountGame({ seats: TWO_HERE, until: staged(OFFER) }, LAPTOP)
    await press('shortcuts')
    await strike('Escape')
    await strike('KeyB')
    await pass(RESTED_MS)
    const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true)
    document.dispatchEvent(new Event('visibilitychange'))
    await pass(5000)
    hidden.mockRestore()
    document.dispatchEvent(new Event('visibilitychange'))
    await strike('KeyB')
    expect(sent).toEqual([])
    await pass(RESTED_MS)
    await strike('KeyB')
    expect(types(sent)).toEqual(['buy'])
  })

  test('a press just after another has bid more', async () => {
    const { sent, rival } = await mountWithRival({ rules: PRESETS.party, until: staged(OFFER) })
    await press('skip-offer')
    await pass(RESTED_MS)
    await press('bid')
    await rival.play(1, { type: 'bid', pops: 900 })
    await pass(200)
    await tap(at('bid'))
    expect(types(sent)).toEqual(['skip', 'bid'])
    expect(find('paddle-0').textContent).toContain('Someone was quicker')
  })

  test('a press just after raising the paddle, which blames nobody else', async () => {
    const { sent, rival } = await mountWithRival({ rules: PRESETS.party, until: staged(OFFER) })
    await press('skip-offer')
    await rival.play(1, { type: 'bid', pops: 900 })
    await pass(RESTED_MS)
    await strike('Equal', { key: '+' })
    await pass(200)
    await tap(at('bid'))
    expect(Number(find('bid').dataset.pops)).toBeGreaterThan(900)
    expect(types(sent)).toEqual(['skip'])
    expect(find('paddle-0').textContent).not.toContain('Someone was quicker')
  })
})

describe('a player who means it', () => {
  test.each(['build-12', 'build-best', 'build-on-12'])('builds a level with each click on %s', async (testid) => {
    const { screen } = await mountGame({ seats: TWO_HERE, until: staged({ groups }) }, LAPTOP)
    await drum(() => tap(at(testid), { pointerType: 'mouse' }), 4, 400)
    expect(screen.update.state.groups[12].level).toBe(4)
  })

  test('answers each bid without lifting the finger for long', async () => {
    const { screen, rival } = await mountWithRival({ rules: PRESETS.party, until: staged(OFFER) })
    await press('skip-offer')
    await pass(RESTED_MS)
    for (let bids = 0; bids < 4; bids++) {
      await strike('KeyB')
      await pass(50)
      expect(screen.update.state.auction.bidder).toBe(0)
      await rival.play(
        1,
        rival.update.actions[1].find(({ type }) => type === 'bid'),
      )
      await pass(400)
    }
  })

  test.each([
    ['a finger', () => tap(at('primary-action'))],
    ['Space', () => strike('Space')],
  ])('drums through Roll and End turn with %s, and a double press does one of them', async (_, once) => {
    const game = { seats: TWO_HERE, seed: 'offer', until: staged({ players: [{}, { lapped: false }] }) }
    const { sent } = await mountGame(game, { settings: { speed: 'instant' } })
    await drum(once, 2, 300)
    expect(types(sent)).toEqual(['endTurn'])
    await drum(once, 5, 300)
    expect(sent).toHaveLength(3)
  })

  test('does not roll with a finger that was cheering', async () => {
    const { sent, rival } = await mountWithRival({ until: staged({ turn: { seat: 1 } }) })
    const place = { ...at('guess-high'), clientX: 50 }
    await tap(place)
    await strike('Escape')
    await rival.play(1, { type: 'endTurn' })
    await drum(() => tap(place), 20, 120)
    expect([at('primary-action'), sent]).toEqual([place, []])
    await pass(RESTED_MS)
    await tap(place)
    expect(types(sent)).toEqual(['roll'])
  })

  test.each([
    ['a build by mouse', ['build'], () => press('build-12')],
    ['a build by key', ['build'], () => strike('KeyG').then(() => strike('Enter'))],
    ['a look at a tile', [], () => press('tile-13')],
  ])('ends the turn with Space after %s', async (_, before, act) => {
    const { sent } = await mountGame({ seats: TWO_HERE, until: staged({ groups }) }, LAPTOP)
    await act()
    await pass(100)
    await strike('Space')
    expect(types(sent)).toEqual([...before, 'endTurn'])
  })

  test('presses with Space what Tab has reached, and with the letters of other alphabets', async () => {
    const { sent } = await mountGame({ seats: TWO_HERE, until: staged(OFFER) }, LAPTOP)
    await tabTo('skip-offer')
    await strike('Space')
    await pass(300)
    await strike('KeyE', { key: 'у' })
    await pass(500)
    await strike('KeyR', { key: 'ㄱ' })
    expect(types(sent)).toEqual(['skip', 'endTurn', 'roll'])
  })

  test('picks the bias that they are looking at with B, and R does not roll it away', async () => {
    const { sent } = await mountGame(BIAS)
    await press('tile-33')
    await strike('KeyR')
    await strike('KeyB')
    expect(sent).toEqual([{ type: 'pick', tile: 33 }])
  })
})
