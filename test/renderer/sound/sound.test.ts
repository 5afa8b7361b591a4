import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { CUES } from '../../../src/renderer/kit/sound/cues'

const { chosen, playNotes } = vi.hoisted(() => ({ chosen: { muted: false, volume: 100 }, playNotes: vi.fn() }))
vi.mock('../../../src/renderer/kit/settings/settings', () => ({ useSettings: () => ({ chosen }) }))
vi.mock('../../../src/renderer/kit/sound/synth', () => ({ playNotes }))

let contexts, playSound, resumeMs

class FakeContext {
  state = 'suspended'
  constructor() {
    contexts.push(this)
  }
  async resume() {
    if (this.state === 'interrupted') await new Promise(() => {})
    await new Promise((resolve) => setTimeout(resolve, resumeMs))
    this.state = 'running'
  }
  async close() {
    this.state = 'closed'
  }
  async suspend() {
    this.state = 'suspended'
  }
}

const click = () => window.dispatchEvent(new Event('click'))
const wait = (ms) => vi.advanceTimersByTimeAsync(ms)

beforeEach(async () => {
  contexts = []
  resumeMs = 1
  Object.assign(chosen, { muted: false, volume: 100 })
  playNotes.mockClear()
  vi.resetModules()
  vi.stubGlobal('window', new EventTarget())
  vi.stubGlobal('navigator', {})
  vi.stubGlobal('AudioContext', FakeContext)
  playSound = (await import('../../../src/renderer/kit/sound/sound')).playSound
  vi.useFakeTimers()
})

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

test('no audio is started before the first gesture', async () => {
  playSound('yourTurn')
  await wait(100)
  expect(contexts).toEqual([])
})

test('no audio is started while muted', async () => {
  chosen.muted = true
  click()
  playSound('dice')
  await wait(100)
  expect(contexts).toEqual([])
})

test('muting silences a game that has had sound', async () => {
  click()
  chosen.muted = true
  playSound('dice')
  await wait(100)
  expect(playNotes).not.toHaveBeenCalled()
})

test.each(Object.keys(CUES))('%s plays once, to its end, and then the context sleeps', async (name) => {
  click()
  await wait(2900)
  playSound(name)
  playSound(name)
  await wait(1000 * Math.max(...CUES[name].map(({ at, length }) => at + length)))
  expect(playNotes.mock.calls).toEqual([[contexts[0], CUES[name], 1]])
  expect(contexts[0].state).toBe('running')
  await wait(5000)
  expect(contexts.map(({ state }) => state)).toEqual(['suspended'])
})

test('a cue that the browser holds back is dropped, not played late', async () => {
  resumeMs = 10_000
  click()
  playSound('jail')
  await wait(20_000)
  expect(playNotes).not.toHaveBeenCalled()
})

test('presses keep to one context', async () => {
  for (let press = 0; press < 3; press++) {
    click()
    await wait(5000)
  }
  expect(contexts).toHaveLength(1)
})

test.each([
  ['says that it is interrupted', () => (contexts[0].state = 'interrupted')],
  ['seems well after a lock', () => window.dispatchEvent(new Event('visibilitychange'))],
])('a context that %s is replaced within the next press', async (_, lock) => {
  click()
  await wait(5000)
  lock()
  playSound('dice')
  await wait(100)
  click()
  expect(contexts.map(({ state }) => state)).toEqual(['closed', 'suspended'])
  playSound('yourTurn')
  await wait(100)
  expect(playNotes.mock.lastCall[0]).toBe(contexts[1])
  click()
  expect(contexts).toHaveLength(2)
})

test('a tab in the background still says that it is your turn', async () => {
  click()
  await wait(5000)
  window.dispatchEvent(new Event('visibilitychange'))
  playSound('yourTurn')
  await wait(100)
  expect(playNotes).toHaveBeenCalledOnce()
})

test('a browser without audio plays on in silence', async () => {
  vi.stubGlobal('AudioContext', undefined)
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive: true } })
  playSound('win')
  await wait(100)
  expect(playNotes).not.toHaveBeenCalled()
})

test('half the volume plays at a quarter of the strength, and none plays nothing', async () => {
  click()
  for (const volume of [50, 0]) {
    chosen.volume = volume
    playSound('dice')
    await wait(100)
  }
  expect(playNotes.mock.calls).toEqual([[contexts[0], CUES.dice, 0.25]])
})

test('while a TV plays the shared sounds, a phone plays only what is meant for its player', async () => {
  const { sharedSoundsElsewhere } = await import('../../../src/renderer/kit/sound/sound')
  sharedSoundsElsewhere.value = true
  click()
  for (const name of ['dice', 'yourTurn', 'pay', 'win', 'offer']) playSound(name)
  await wait(100)
  expect(playNotes.mock.calls.map(([, notes]) => notes)).toEqual([CUES.yourTurn, CUES.offer])
})
