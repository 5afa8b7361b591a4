import { expect, test } from '@playwright/test'
import { writeFileSync } from 'node:fs'
import { Client } from '../../support/client'
import { spawnHost } from '../../support/host-process'
import { PLAIN_PARTY } from '../../support/late-game'
import { missingPrograms, openEngine } from './support/engines'
import { id, joinAs, press, pressUntil, waitFor } from './support/steps'

const PHONE = { width: 390, height: 844 }
const TV = { width: 1920, height: 1080 }
const PLAYERS = { webkit: ['Freja', 'da'], firefox: ['Oscar', 'en'] }
const ROUNDS = 7

const missing = missingPrograms()
test.skip(missing.length > 0 && !process.env.CI, `Needs ${missing.join(', ')}`)
test.describe.configure({ timeout: 420_000 })

let host
const browsers = []
test.beforeAll(async () => {
  expect(missing, 'missing programs').toEqual([])
  host = await spawnHost()
  await Promise.all(
    Object.keys(PLAYERS).map(async (name, seat) => (browsers[seat] = await openEngine(name, host.port))),
  )
})

test.afterAll(async () => {
  await Promise.allSettled(browsers.map((browser) => browser.close()))
  await host?.stop()
})

const inBoth = (step) => Promise.all(browsers.map(step))

/** Leaves a picture in test-results, and checks that the page is no wider than the screen. */
function photograph(scene, sizes = [PHONE]) {
  return inBoth(async ({ name, driver, resize }) => {
    for (const size of sizes) {
      await resize(size)
      await expect.poll(() => driver.executeScript('return innerWidth')).toBe(size.width)
      await driver.executeAsyncScript((done) => document.fonts.ready.then(() => setTimeout(done, 400)))
      writeFileSync(
        test.info().outputPath(`${scene}-${size.width}-${name}.png`),
        await driver.takeScreenshot(),
        'base64',
      )
      expect(
        await driver.executeScript('return document.documentElement.scrollWidth'),
        `${name}: ${scene}`,
      ).toBeLessThanOrEqual(size.width)
    }
  })
}

/** Has whoever the game waits for press what `choose` gives, or else the main button, until the state `fits`. */
async function playUntil(owner, fits, choose = () => null) {
  while (!fits(owner.update.state)) {
    const { moves, waitingOn, state } = owner.update
    if (state.outcome) throw new Error(`The game ended before ${fits}`)
    const browser = browsers[waitingOn[0]]
    const usual = state.auction ? id('pass') : id('primary-action', ':not([data-action="wait"])')
    await pressUntil(
      browser,
      `${id('table', `[data-moves="${moves}"]`)} ${choose(state) ?? usual}`,
      () => owner.update.moves > moves,
    )
  }
}

test('WebKit and Firefox play a game with an auction and a trade, reload, and verify the game', async () => {
  const owner = await Client.connect(host.link)
  await owner.must({ type: 'createRoom', access: 'private' })
  await owner.must({ type: 'configure', rules: { ...PLAIN_PARTY, roundLimit: ROUNDS } })
  for (const [seat, browser] of browsers.entries()) {
    const [name, language] = PLAYERS[browser.name]
    await browser.resize(PHONE)
    await joinAs(browser, owner.room.invite.link, name, { language })
    await owner.until(() => owner.room.players[seat]?.name === name)
    expect(await browser.driver.executeScript('return isSecureContext')).toBe(false)
  }
  await photograph('lobby', [TV, PHONE])
  await owner.must({ type: 'start' })
  await owner.until(() => owner.update?.clock.running)

  await test.step('a group is skipped, and won at auction', async () => {
    const skipAndBid = ({ turn, auction }) => (auction ? id('bid') : turn.offer === null ? null : id('skip-offer'))
    const [won, leading] = [({ groups }) => Object.keys(groups).length > 0, ({ auction }) => auction?.bid]
    await playUntil(owner, (state) => leading(state) || won(state), skipAndBid)
    await photograph('auction')
    await playUntil(owner, won)
  })

  await test.step('the other player buys it', async () => {
    const [[tile, { owner: seller }]] = Object.entries(owner.update.state.groups)
    await press(browsers[1 - seller], id(`player-${seller}`), id('trade-start'), id(`trade-group-${tile}`))
    await pressUntil(browsers[1 - seller], id('trade-send'), () => owner.update.state.trades)
    await press(browsers[seller], id('trade-asked', ' button'))
    await waitFor(browsers[seller], id('trade-accept'))
    await photograph('trade')
    await pressUntil(browsers[seller], id('trade-accept'), () => owner.update.state.groups[tile].owner !== seller)
  })

  await test.step('both reload, and play to the end', async () => {
    await playUntil(owner, ({ round }) => round >= ROUNDS)
    await inBoth(async (browser) => {
      await browser.driver.navigate().refresh()
      await waitFor(browser, id('table', `[data-moves="${owner.update.moves}"]`))
    })
    await photograph('table', [TV, PHONE])
    await playUntil(owner, ({ outcome }) => outcome)
  })

  await inBoth((browser) => waitFor(browser, id('dice-verdict', '[data-status="verified"]')))
  await photograph('finale', [PHONE, TV])
  expect(owner.game.dice.contributions).toHaveLength(2)
  const events = owner.received.flatMap(({ events = [] }) => events.map(({ type }) => type))
  expect(events).toEqual(expect.arrayContaining(['auctionWon', 'tradeAccepted', 'gameEnded']))
  for (const { name, errors } of browsers) expect(errors, `${name}'s console`).toEqual([])

  await test.step('an error would have been seen', () =>
    inBoth(async ({ name, driver, errors }) => {
      await driver.executeScript(() => {
        console.error('Planted')
        setTimeout(() => document.querySelector('('))
        document.body.append(Object.assign(document.createElement('script'), { textContent: '1' }))
      })
      // WebKit hides the words of an error in a driver's own script.
      for (const planted of [/Planted/, /SyntaxError|Script error/, /script-src/]) {
        await expect.poll(() => errors.join('\n'), name).toMatch(planted)
      }
    }))
})
