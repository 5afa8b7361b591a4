import { afterEach, describe, expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { initialState } from '../../../src/engine/game'
import { PRESETS } from '../../../src/engine/house-rules'
import { mustBeSeenFirst } from '../../../src/renderer/game/controls/unseen-moves'
import { hintFor, hintText } from '../../../src/renderer/game/hints/hints'
import { eventText } from '../../../src/renderer/game/log/log-text'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import { openBusiness } from '../../../src/renderer/screens/replay/open-business'

const players = ['Freja', 'Oscar', 'Ida'].map((name) => ({ name }))
const story = { board: standardBoard(), rules: PRESETS.party, players }
const plain = (text) => text.replace(/[\u2068\u2069]/g, '').replaceAll('\u00a0', ' ')
const told = (event) => plain(eventText(event, story))
const judged = (occasion, scores, name) => ({
  type: 'showJudged',
  occasion,
  scores: scores.map((score, seat) => ({ seat, score })),
  name,
})
const label = { paid: 101, owed: 152 }

afterEach(() => void (i18n.global.locale.value = 'en'))

describe('the log', () => {
  test.each([
    [
      { type: 'rentPaid', seat: 0, owner: 1, tile: 33, pops: 180, due: 180, label },
      'Freja paid Oscar 180 pops in rent for BTS. The label paid 101 pops of that, so the advance grows by 152 pops.',
      'Freja betalte 180 pops i husleje til Oscar for BTS. Pladeselskabet lagde ud med 101 pops, så forskuddet vokser med 152 pops.',
    ],
    [
      { type: 'rentWaived', seat: 0, owner: 1, tile: 33, guarded: true },
      'Freja has a bodyguard, and pays no rent for BTS.',
      'Freja har en bodyguard og slipper for husleje for BTS.',
    ],
    [
      { type: 'backstagePlayed', seat: 0, card: 'fanWar', to: 1 },
      'Freja played “Fan war” against Oscar.',
      'Freja spillede »Fankrig« mod Oscar.',
    ],
    [
      { type: 'concertPaid', seat: 1, to: 0, tile: 33, pops: 5, due: 20 },
      'Oscar owed Freja 20 pops for a concert with BTS, but had only 5 pops to pay.',
      'Oscar skyldte Freja 20 pops for en koncert med BTS, men havde kun 5 pops at betale med.',
    ],
    [
      { type: 'groupPoached', seat: 0, from: 1, tile: 33, pops: 600 },
      'Freja poached BTS from Oscar for 600 pops.',
      'Freja headhuntede BTS fra Oscar for 600 pops.',
    ],
    [
      judged('round', [7, 1200, 7]),
      'The show is over: no. 1 Oscar (1,200), no. 2 Freja (7), no. 2 Ida (7).',
      'Showet er slut: nr. 1 Oscar (1.200), nr. 2 Freja (7), nr. 2 Ida (7).',
    ],
    [
      judged('fanWar', [3, 3], 'a-later-show'),
      'The show is over: no. 1 Freja (3), no. 1 Oscar (3). It is a tie, so nobody pays.',
      'Showet er slut: nr. 1 Freja (3), nr. 1 Oscar (3). Det står lige, så ingen betaler.',
    ],
    [{ type: 'showCalledOff' }, 'The show was called off.', 'Showet blev aflyst.'],
  ])('tells %j', (event, english, danish) => {
    expect(told(event)).toBe(english)
    i18n.global.locale.value = 'da'
    expect(told(event)).toBe(danish)
  })

  test('names a show by its own title', () => {
    i18n.global.mergeLocaleMessage('en', { shows: { 'sing-off': { title: 'Sing-off' } } })
    expect(told(judged('final', [1, 2], 'sing-off'))).toMatch(/^Sing-off is over/)
  })

  test.each(['concertPaid', 'fanWarPaid'])('tells the label’s share of %s too', (type) => {
    expect(told({ type, seat: 0, to: 1, tile: 33, pops: 150, due: 150, label })).toContain('The label paid 101 pops')
  })
})

describe('a hint', () => {
  test.each([
    [{ type: 'turnStarted', seat: 1, round: 2 }, null],
    [{ type: 'turnStarted', seat: 1, round: 3 }, 'shows'],
    [{ type: 'turnStarted', seat: 1, round: 4 }, 'trading'],
    [{ type: 'lastRoundCalled' }, 'shows'],
    [{ type: 'backstageDrawn', seat: 0 }, 'backstage'],
    [{ type: 'backstageDrawn', seat: 1 }, null],
    [{ type: 'rentPaid', seat: 1, pops: 180, due: 180, label }, 'advance'],
    [{ type: 'fanWarPaid', seat: 0, pops: 150, due: 150, label }, 'advance'],
    [{ type: 'rentPaid', seat: 0, pops: 180, due: 180 }, null],
    [{ type: 'levelBuilt', seat: 0 }, 'buildLimit'],
    [{ type: 'tradeProposed', seat: 0, to: 1 }, 'giftLimit'],
    [{ type: 'tradeProposed', seat: 1, to: 0 }, 'giftLimit'],
    [{ type: 'tradeProposed', seat: 1, to: 2 }, null],
  ])('for %j under Party is %s', (event, hint) => {
    expect(hintFor(event, PRESETS.party, [0])).toBe(hint)
  })

  test.each([{ type: 'lastRoundCalled' }, { type: 'levelBuilt' }, { type: 'tradeProposed', to: 1 }])(
    'for %j is not given without its rule',
    (event) => expect(hintFor({ seat: 0, ...event }, PRESETS.mogul, [0])).toBeNull(),
  )

  test('has this game’s own numbers', () => {
    const rules = { ...PRESETS.party, buildLimit: 1, giftLimit: 1000 }
    expect(hintText('buildLimit', rules)).toContain('at most 1 level a turn')
    expect(hintText('giftLimit', rules)).toContain('at most 1,000 pops more')
    expect(hintText('shows', rules)).toContain('up to 200 pops')
  })
})

test('a player sees the card that they drew before they can roll past it', () => {
  const turn = { type: 'turnStarted', seat: 0, round: 2 }
  expect(mustBeSeenFirst([[turn]])).toBe(false)
  expect(mustBeSeenFirst([[turn, { type: 'backstageDrawn', seat: 0, card: 'viral' }]])).toBe(true)
})

test('the replay tells who is on stage while nobody is on turn', () => {
  const state = { ...initialState(3, story.rules), turn: null, show: { occasion: 'round', seats: [0, 2] } }
  expect(openBusiness(state, story).map(plain)).toEqual(['On stage: Freja and Ida.'])
})
