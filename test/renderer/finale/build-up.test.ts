// @vitest-environment happy-dom
import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, expect, test, vi } from 'vitest'
import { find, mountGame } from '../../support/mounted-game'
import { useBuildUp } from '../../../src/renderer/game/results/build-up'
import { useMatch } from '../../../src/renderer/game/session/match-store'
import * as sound from '../../../src/renderer/kit/sound/sound'
import { middleOf, pass, press, strike, tap } from '../../support/hands'
import { isFinished, staged } from '../../support/late-game'

vi.mock('../../../src/renderer/game/results/confetti', () => ({ throwConfetti: () => () => {} }))

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Fie']
const DRAWN = ['FinaleScreen', 'TvFinale']
const DEVICES = { phone: {}, laptop: { layout: 'laptop' }, TV: { layout: 'laptop', settings: { layout: 'tv' } } }

/** The owner sits last, and is about to end the last turn. */
function lastTurn(players, rules = {}) {
  const seats = players.map((_, seat) => (seat === players.length - 1 ? 'owner' : 'easy'))
  const until = staged({ players, lastRound: true, turn: { seat: players.length - 1 } })
  return { seats, names: NAMES, rules: { roundLimit: 3, advance: true, ...rules }, until }
}

async function endGame(game, device) {
  const table = await mountGame(game, { drawn: DRAWN, ...device })
  await press('primary-action')
  return table
}

const FOUR = lastTurn([{ pops: 2222 }, { pops: 7777 }, { pops: 0, advance: 450 }, { pops: 4444 }])
const told = () => [...document.querySelectorAll('[data-testid="standings"] li:not(.sealed) bdi')]
const namesTold = () =>
  told()
    .map(({ textContent }) => textContent)
    .sort()
    .join(' ')
const headline = () => document.querySelector('h1').textContent.trim()

/** Each different thing that `look` sees, until the finale is whole. */
async function follow(look) {
  const seen = []
  for (let waited = 0; !find('finale-leave'); waited += 100) {
    if (waited > 200_000) throw new Error('The finale never came')
    const now = look()
    if (now !== undefined && now !== seen.at(-1)) seen.push(now)
    await pass(100)
  }
  return seen
}

const placesAsTold = () => follow(() => (find('finale') ? `${headline()} ${namesTold()}`.trim() : undefined))

let played
beforeEach(() => {
  played = vi.spyOn(sound, 'playSound').mockClear()
})

test.each(Object.keys(DEVICES))('a %s tells the places from last to first, and all else after them', async (name) => {
  await endGame(FOUR, DEVICES[name])
  const steps = await follow(() => {
    if (!find('finale')) return
    const spoilers = ['tonight', 'awards', 'worth-graph', 'save-picture', 'watch-replay'].filter(find)
    const cheers = played.mock.calls.filter(([cue]) => cue === 'win').map(() => '♪')
    return [headline(), namesTold(), ...cheers, ...spoilers].join(' ').trim()
  })
  expect(steps).toEqual([
    'Who wins?',
    'Who wins? Cy',
    'Who wins? Ada Cy',
    'Who wins? Ada Cy Di',
    'Bo wins! Ada Bo Cy Di ♪',
  ])
  expect(document.activeElement.textContent).toContain('Bo wins!')
  const cy = told().find(({ textContent }) => textContent === 'Cy').parentElement
  expect(cy.textContent).toMatch(/-450 pops\s*incl\. advance -450/)
})

/** A total of five digits, which no show scores, the winner or the crown, in the text or in a label. */
function leak() {
  const labels = [...document.querySelectorAll('[aria-label]')].map((each) => each.getAttribute('aria-label'))
  return /(22|77|44),\d{3}|wins!|won the game|In the lead/.exec([
    document.title,
    document.body.textContent,
    labels,
  ])?.[0]
}

test.each(['phone', 'TV'])('a %s shows no total, order or winner from the last show on', async (name) => {
  const game = lastTurn([{ pops: 22_222 }, { pops: 77_111 }, { pops: 44_444 }], { shows: true })
  await mountGame(game, { drawn: DRAWN, ...DEVICES[name] })
  const order = () => [...document.querySelectorAll('[data-testid="tv-standings"] li')].map((li) => li.dataset.seat)
  expect([leak(), ...order()]).toEqual([expect.any(String), ...(name === 'TV' ? '120' : '')])
  await press('primary-action')
  const looks = await follow(() => (find('table') ? `${order().join('')} ${leak() ?? 'nothing'}`.trim() : undefined))
  expect(looks).toEqual([name === 'TV' ? '012 nothing' : 'nothing'])
  expect(headline()).toBe('Bo wins!')
})

test.each([
  ['two', [{ pops: 900 }, { pops: 100 }], ['Who wins?', 'Who wins? Bo', 'Ada wins! Ada Bo']],
  ['two who are level', [{}, {}], ['Who wins?', 'Ada and Bo share the win! Ada Bo']],
  [
    'six with a tie and one who gave up',
    [{ pops: 50 }, { pops: 0, bankrupt: true }, { pops: 700 }, { pops: 700 }, { pops: 0, advance: 30 }, { pops: 900 }],
    [
      'Who wins? Bo',
      'Who wins? Bo Ed',
      'Who wins? Ada Bo Ed',
      'Who wins? Ada Bo Cy Di Ed',
      'Fie wins! Ada Bo Cy Di Ed Fie',
    ],
  ],
])('the places of %s', async (_who, players, steps) => {
  await endGame(lastTurn(players))
  expect(await placesAsTold()).toEqual(steps)
})

test('Escape skips it', async () => {
  await endGame(FOUR, DEVICES.TV)
  await strike('Escape')
  expect([headline(), find('rematch')]).toEqual(['Bo wins!', expect.any(Element)])
})

test('a tap skips it, but not one that was meant for the table', async () => {
  await endGame(FOUR)
  await tap(middleOf(find('skip-build-up')))
  expect(headline()).toBe('Who wins?')
  await pass(1000)
  find('standings').dispatchEvent(new PointerEvent('pointerup', { bubbles: true }))
  await pass(0)
  expect(headline()).toBe('Bo wins!')
})

test('a phone that is set to hurry waits for the TV', async () => {
  const { host, screen, saved } = await mountGame(FOUR, { drawn: DRAWN, settings: { speed: 'instant' } })
  await screen.must({ type: 'configure', pace: 'normal' })
  const tv = await host.enter('TV', { room: saved.room })
  await tv.must({ type: 'tv', on: true })
  await pass(100)
  await press('primary-action')
  await pass(8000)
  expect(headline()).toBe('Who wins?')
})

test('without a TV, instant speed has no build-up', async () => {
  await endGame(FOUR, { settings: { speed: 'instant' } })
  expect([headline(), find('rematch')]).toEqual(['Bo wins!', expect.any(Element)])
})

test('a reload takes it up where it is', async () => {
  await endGame(FOUR)
  await pass(4500)
  const { info, latest } = useMatch()
  expect(useBuildUp().reached).toBe(3)
  setActivePinia(createPinia())
  Object.assign(useMatch(), { info, latest })
  expect(useBuildUp().reached).toBe(3)
})

test('a game that is opened after its end shows the result at once', async () => {
  await mountGame({ ...FOUR, until: isFinished }, { drawn: DRAWN })
  expect([headline(), find('rematch')]).toEqual([expect.stringMatching(/wins!/), expect.any(Element)])
})
