// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { createPinia } from 'pinia'
import { expect, onTestFinished, test, vi } from 'vitest'
import { nextTick } from 'vue'
import { seededRandom } from '../../../src/engine/bots/random'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import { fanchant, lengthMs } from '../../../src/shows/fanchant/fanchant'
import FanchantPlayer from '../../../src/shows/fanchant/screen/Player.vue'
import TicketingPlayer from '../../../src/shows/ticketing/screen/Player.vue'
import { ticketing } from '../../../src/shows/ticketing/ticketing'

const FIRST_FRAME_AT = 70_000
const VERSE = fanchant.task(seededRandom(1), [])
const SALE = { ...ticketing.task(seededRandom(1), []), waitMs: 3000 }

/** A Player whose frames and presses come when the test says, in ms from its first frame. */
async function perform(Player, task) {
  let waiting = []
  vi.spyOn(window, 'requestAnimationFrame').mockImplementation((draw) => waiting.push(draw))
  const props = { task, results: [], performers: [] }
  const page = mount(Player, { props, attachTo: document.body, global: { plugins: [i18n, createPinia()] } })
  onTestFinished(() => page.unmount())

  async function frame(ms) {
    const due = waiting
    waiting = []
    for (const draw of due) draw(FIRST_FRAME_AT + ms)
    await nextTick()
  }
  function press(key, ms, more = {}) {
    const event = new KeyboardEvent('keydown', { key, bubbles: true, ...more })
    document.body.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: FIRST_FRAME_AT + ms }))
    return nextTick()
  }
  await frame(0)
  return { page, frame, press, answers: () => page.emitted('answer')?.flat() }
}

test('Fanchant answers once, with the keys’ own times, less held keys and taps that only try the screen', async () => {
  const { page, frame, press, answers } = await perform(FanchantPlayer, VERSE)
  const [first, second] = VERSE.hearts
  await press(' ', 300)
  await press(' ', first)
  await press(' ', first + 200, { repeat: true })
  await press('j', second + 10)
  expect(page.text()).toContain('Combo 2')
  await frame(lengthMs(VERSE) - 1)
  expect(page.text()).toContain('Missed')
  expect(answers()).toBeUndefined()
  await frame(lengthMs(VERSE))
  await frame(lengthMs(VERSE) + 16)
  expect(answers()).toEqual([[first, second + 10]])
})

test('Ticketing counts from when the hall is on the screen, however late and slow its frame', async () => {
  const { frame, press, answers } = await perform(TicketingPlayer, SALE)
  await frame(3200)
  await frame(3450)
  await press('1', 3850)
  await press('1', 3900)
  await press('w', 4000)
  await press('v', 4200)
  await frame(4300)
  const grabs = [
    { seat: 0, atMs: 400 },
    { seat: 5, atMs: 550 },
    { seat: 15, atMs: 750 },
  ]
  expect(answers()).toEqual([{ falseStarts: 0, grabs }])
})

test('a burst of presses before the sale is one false start, and so is a press too quick to have seen it', async () => {
  const { page, frame, press, answers } = await perform(TicketingPlayer, SALE)
  for (const ms of [200, 1000, 1100, 1200]) await press('q', ms)
  expect(page.text()).toContain('False start')
  await frame(3000)
  await frame(3016)
  await press('q', 3100)
  await press('a', 3516)
  await press('z', 3716)
  await frame(3800)
  expect(answers()).toEqual([{ falseStarts: 2, grabs: [{ seat: 8, atMs: 500 }] }])
})

test('a sale that nobody presses in ends inside its time', async () => {
  const { frame, answers } = await perform(TicketingPlayer, SALE)
  for (const ms of [3000, 3016, ticketing.allowedMs(SALE) - 500]) await frame(ms)
  expect(answers()).toEqual([{ falseStarts: 0, grabs: [] }])
})
