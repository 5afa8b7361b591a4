import { settle } from './support/checks'
import { expect, test } from './support/fixtures'
import { primary } from './support/steps'
import { expectHostsState, sitDown } from './support/table'

/** Nobody but the test moves in this game. */
const SHARED_SCREEN = { seats: Array(6).fill('owner') }

/** The page's timers stand still, so an animation lasts until the test lets time pass or skips it. */
async function sitDownFrozen(fixtures, speed, device = {}) {
  const before = (page) => page.clock.install()
  const sitting = await sitDown(fixtures, SHARED_SCREEN, { settings: { speed }, before, ...device })
  const { page } = sitting
  await expect(primary(page)).toHaveAttribute('data-action', 'roll')
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000)
  return sitting
}

async function clickPrimary(page) {
  const { x, y, width, height } = await primary(page).boundingBox()
  await page.mouse.click(x + width / 2, y + height / 2)
}

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, hidden)

test('a slow double click rolls once, and leaves the button that takes its place alone', async ({
  host,
  openOwner,
}) => {
  const { page, heard, saved } = await sitDownFrozen({ host, openOwner }, 'instant')
  const place = await primary(page).boundingBox()
  await clickPrimary(page)
  await expect(page.getByTestId('table')).toHaveAttribute('data-moves', String(saved.moves + 1))
  await page.clock.runFor(600)
  await clickPrimary(page)
  await page.clock.runFor(750)
  await expect(primary(page)).not.toHaveAttribute('data-action', 'wait')
  expect(heard.update.moves).toBe(saved.moves + 1)

  await page.mouse.move(0, 0)
  await expect.poll(() => primary(page).boundingBox()).toEqual(place)
  await clickPrimary(page)
  await expect.poll(() => heard.update.moves).toBe(saved.moves + 2)
})

const WAYS_AHEAD = {
  'a click on the stage': (page) => page.getByTestId('dice').dispatchEvent('click'),
  'a key': (page) => page.keyboard.press('Escape'),
  'a hidden window': (page) => setHidden(page, true),
  'time passing': (page) => page.clock.runFor(8000),
}

for (const [way, goAhead] of Object.entries(WAYS_AHEAD)) {
  test(`after ${way} the screen shows the host's state`, async ({ host, openOwner }) => {
    const { page, heard, saved } = await sitDownFrozen({ host, openOwner }, 'normal')
    await page.keyboard.press('r')
    await expect(page.getByTestId('table')).toHaveAttribute('data-settled', 'false')
    expect(heard.update.state.players[0].position).not.toBe(saved.state.players[0].position)
    await expect(page.locator('[data-anchor="token-0"]')).toHaveAttribute(
      'data-tile',
      String(saved.state.players[0].position),
    )
    await goAhead(page)
    await expectHostsState(page, heard)
  })
}

test('a hidden window follows the bots, calls the player, and comes back in step', async ({ host, openOwner }) => {
  const until = ({ round, turn }) => round > 10 && turn?.seat === 0 && !turn.rollDue && turn.offer === null
  const game = { seats: ['owner', 'normal', 'easy'], until }
  const { page, heard } = await sitDown({ host, openOwner }, game, { settings: { speed: 'fast' } })
  await primary(page).click()
  await setHidden(page, true)
  await expect(primary(page)).toContainText('Roll')
  await expect(page).toHaveTitle('Your turn · K-POPOLY')
  await setHidden(page, false)
  await expectHostsState(page, heard)
  await settle(page)
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0)
})

for (const [reducedMotion, moves] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with reduced motion at "${reducedMotion}", dice and token ${moves ? 'move' : 'stand still'}`, async ({
    host,
    openOwner,
  }) => {
    const { page } = await sitDownFrozen({ host, openOwner }, 'normal', { reducedMotion })
    await page.evaluate(() => {
      const { animate } = Element.prototype
      window.animated = new Set()
      Element.prototype.animate = function (...options) {
        window.animated.add(this.classList[0])
        return animate.apply(this, options)
      }
    })
    await page.keyboard.press('r')
    await expect(page.getByTestId('table')).toHaveAttribute('data-settled', 'false')
    await page.clock.runFor(700)
    expect(await page.evaluate(() => [...window.animated].sort())).toEqual(moves ? ['cube', 'die', 'token'] : [])
  })
}
