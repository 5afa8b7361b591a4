import { expect, test } from './support/fixtures'

function watchAudio() {
  window.audioStates = []
  window.AudioContext = class extends AudioContext {
    constructor() {
      super()
      this.addEventListener('statechange', () => window.audioStates.push(this.state))
    }
  }
}

test('audio starts when sound is turned on, and sleeps after the cue', async ({ openOwner }) => {
  const page = await openOwner({ before: (blank) => blank.addInitScript(watchAudio) })
  const states = () => page.evaluate(() => window.audioStates)
  await page.getByRole('button', { name: 'Settings' }).click()
  expect(await states()).toEqual([])
  await page.getByRole('switch', { name: 'Sound' }).check()
  await expect.poll(states, { timeout: 30_000 }).toEqual(['running', 'suspended'])
})
