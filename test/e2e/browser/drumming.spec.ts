import { standardBoard } from '../../../src/engine/board/standard-board'
import { PRESETS } from '../../../src/engine/house-rules'
import { bursts, SPOTS } from '../../support/drummer'
import { PLAIN_PARTY } from '../../support/late-game'
import { judge, startWitness } from '../../support/sight-witness'
import { expect, LAPTOP, test } from './support/fixtures'
import { sitDown } from './support/table'

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }

function witnessThisPage() {
  const witness = (window.witness = window.startWitness())
  const { send } = WebSocket.prototype
  WebSocket.prototype.send = function (text) {
    witness.sent(JSON.parse(text))
    send.call(this, text)
  }
  new MutationObserver(witness.look).observe(document, { subtree: true, childList: true, characterData: true })
  setInterval(witness.look, 40)
}

function placeOf([selector, choice]) {
  const places = [...document.querySelectorAll(selector)].flatMap((element) => {
    const { left, top, width, height } = element.getBoundingClientRect()
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)]
    return width > 0 && element.contains(document.elementFromPoint(x, y)) ? [[x, y]] : []
  })
  return places[Math.floor(choice * places.length)]
}

/** Drums with a real mouse, finger and keyboard until the game is over or `isEnough` of what the witness has judged. */
async function drumThrough(fixtures, { rules, seats, device, speed, seed }, isEnough = () => false) {
  const states = new Map()
  async function before(page) {
    await page.addInitScript(`window.startWitness = ${startWitness}; (${witnessThisPage})()`)
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        const { type, prompt, state } = JSON.parse(payload)
        if (type === 'update') states.set(prompt, state)
      }),
    )
  }
  const game = { rules, seats, seed, until: () => true, stopShort: true }
  const { page, heard } = await sitDown(fixtures, game, { ...device, settings: { speed }, before })
  const verdict = async () => {
    const commands = await page.evaluate(() => window.witness.commands)
    return judge(commands, (prompt) => ({ board: standardBoard(), rules, state: states.get(prompt) }))
  }

  for (const { key, among, choice, gapMs, presses, restMs } of bursts(seed)) {
    if (heard.update.state.outcome || isEnough(await verdict())) break
    const place = await page.evaluate(placeOf, [among ?? SPOTS, choice])
    for (let press = 0; place && press < presses && !heard.update.state.outcome; press++) {
      const pressed = key
        ? page.keyboard.press(key)
        : device.hasTouch
          ? page.touchscreen.tap(...place)
          : page.mouse.click(...place)
      await Promise.all([pressed, page.waitForTimeout(gapMs)])
    }
    await page.waitForTimeout(restMs)
    // A finger that slips onto the menu must not go on to leave the game.
    if (await page.getByTestId('menu-leave').isVisible()) await page.keyboard.press('Escape')
  }
  return verdict()
}

const TWO_AND_A_BOT = ['owner', 'owner', 'normal']

test('drumming on a phone spends only on what had been in sight', async ({ host, openOwner }) => {
  const setup = { rules: PRESETS.mogul, seats: TWO_AND_A_BOT, device: PHONE, speed: 'instant', seed: 'drum' }
  const { spent, faults } = await drumThrough({ host, openOwner }, setup, (soFar) => soFar.spent.length >= 3)
  expect(faults).toEqual([])
  expect(spent.length).toBeGreaterThanOrEqual(3)
})

for (const [preset, device, speed] of [
  ['classic', PHONE, 'normal'],
  ['party', { viewport: LAPTOP }, 'instant'],
  ['mogul', PHONE, 'fast'],
]) {
  test(`and so it does through a whole game of ${preset}`, { tag: '@full' }, async ({ host, openOwner }) => {
    test.setTimeout(15 * 60_000)
    const rules = { ...(preset === 'party' ? PLAIN_PARTY : PRESETS[preset]), firstLap: false, roundLimit: 4 }
    const setup = { rules, seats: ['owner', 'normal'], device, speed, seed: preset }
    const { spent, faults } = await drumThrough({ host, openOwner }, setup)
    expect(faults).toEqual([])
    expect(spent).not.toEqual([])
  })
}
