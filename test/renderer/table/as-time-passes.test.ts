// @vitest-environment happy-dom
import { describe, expect, test } from 'vitest'
import { find, mountGame, mountWithRival } from '../../support/mounted-game'
import { PRESETS } from '../../../src/engine/house-rules'
import { DEFAULT_TIMING } from '../../../src/main/host/time/timing'
import { useSettings } from '../../../src/renderer/kit/settings/settings'
import { pass, press } from '../../support/hands'
import { goesOutBy, staged } from '../../support/late-game'
import { keyOf } from '../../support/simulated-host'

const TWO_HERE = ['owner', 'owner']
const OFFER = { rules: PRESETS.party, until: staged({ players: [{ position: 14 }], turn: { offer: 14 } }) }
const beforeRollOf = (seat) => staged({ turn: { seat, hasRolled: false, rollDue: true } })

const textOf = (testid) => find(testid)?.textContent.trim()
const announced = () => document.querySelector('[role="log"]').textContent

describe('an auction', () => {
  test('passes for the silent, but not during a pause', async () => {
    const { rival } = await mountWithRival(OFFER)
    await press('skip-offer')
    await press('game-menu')
    await press('menu-pause')
    expect(textOf('paddle-0')).toContain('Paused')
    expect(find('bid').getAttribute('aria-disabled')).toBe('true')
    const stopped = textOf('turn-timer')
    await pass(DEFAULT_TIMING.auctionMs)
    expect([stopped, textOf('turn-timer')]).toEqual([expect.stringMatching(/\d/), stopped])

    await press('do-resume')
    await pass(DEFAULT_TIMING.auctionMs + 1000)
    expect(find('auction')).toBeNull()
    expect(rival.update.events.at(-1)).toMatchObject({ type: 'auctionClosed', reason: 'noBids' })
  })

  test('does not tell those who pass by their silence that a bot takes the turn', async () => {
    const { screen } = await mountGame({ ...OFFER, seats: TWO_HERE })
    await press('skip-offer')
    await pass(1000)
    expect(find('auction')).not.toBeNull()
    await pass(DEFAULT_TIMING.auctionMs + 1000)
    expect(screen.update.events.at(-1)).toMatchObject({ type: 'auctionClosed' })
    expect(find('notice')).toBeNull()
  })

  test('that is continued waits for a bidder who is not back, and then gives them time', async () => {
    const until = ({ auction }) => auction?.bid === null && auction.passed.length === 0
    const rules = { ...PRESETS.party, firstLap: false }
    const { host, saved } = await mountGame({ rules, seats: ['owner', keyOf('Ida')], until })
    expect(textOf('banner-awaited')).toContain('to come back')
    expect(find('table').dataset.mood).toBe('asked')
    await press('pass')
    expect(find('paddle-0').dataset.standing).toBe('alreadyPassed')
    await pass(DEFAULT_TIMING.auctionMs)
    const rival = await host.enter('Ida', { room: saved.room })
    expect(rival.update.clock.turnMsLeft).toBeGreaterThan(0)
    const bid = rival.update.actions[1].find(({ type }) => type === 'bid')
    expect(await rival.play(1, bid)).toBe('done')
  })
})

test('the table counts the rounds and the time, and announces the last round', async () => {
  const until = ({ round, turn }) => round === 2 && turn?.seat === 1 && !turn.rollDue && turn.offer === null
  await mountGame(
    { seats: TWO_HERE, rules: { roundLimit: 3, timeLimit: 30 }, until },
    { settings: { speed: 'instant' } },
  )
  expect([textOf('round'), textOf('time-left')]).toEqual(['Round 2 of 3', '30 min left'])
  await press('primary-action')
  expect(textOf('round')).toBe('Last round')
  expect(announced()).toContain('This is the last round!')
})

test('the host is offered a bot for a player who keeps everyone waiting', async () => {
  await mountWithRival({ until: beforeRollOf(1), names: ['Freja', 'Oscar'] })
  expect(find('banner-idle')).toBeNull()
  await pass(45_000)
  expect(textOf('banner-idle')).toContain('Oscar')
})

test('the host gives up for a player who has gone home', async () => {
  const { screen, rival } = await mountWithRival({ until: beforeRollOf(0) })
  await rival.must({ type: 'leave' })
  for (const button of ['game-menu', 'give-up-for', 'give-up-for-confirm']) await press(button)
  expect(screen.update.state.outcome.winners).toEqual([0])
})

test('the question after a knockout does not give the roll away', async () => {
  await mountGame({ rules: { knockout: true }, until: goesOutBy('knockout'), stopShort: true })
  await press('primary-action')
  expect(textOf('player-0')).not.toContain('Bankrupt')
  for (let waited = 0; waited < 10_000 && !find('banner-botsAlone'); waited += 10) await pass(10)
  expect([textOf('banner-botsAlone'), textOf('player-0')]).toEqual([
    expect.any(String),
    expect.stringContaining('Bankrupt'),
  ])
})

test('a screen reader is left no move in the old language', async () => {
  await mountGame({ seats: TWO_HERE, until: beforeRollOf(0) }, { settings: { speed: 'instant' } })
  await press('primary-action')
  expect(announced()).toContain('rolled')
  useSettings().chosen.language = 'da'
  await pass(0)
  expect(announced()).toBe('')
})
