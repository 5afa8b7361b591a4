// What takes real geometry and a real browser's focus. The rest is in test/renderer/controls.
import { PRESETS } from '../../../src/engine/house-rules'
import { expectAccessible, expectNoOverflow } from './support/checks'
import { expect, PHONE, test } from './support/fixtures'
import { chooseExit, hostRoom, primary } from './support/steps'
import { sitDown, staged } from './support/table'

const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true }
const TWO_HERE = ['owner', 'owner']
const groups = { 12: { owner: 0, level: 0 }, 13: { owner: 1, level: 0 } }

const offers = (page, action) => expect(primary(page)).toHaveAttribute('data-action', action)

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

test('Space on a tile or on Suggest spends nothing, and on the big button it does', async ({ host, openOwner }) => {
  const game = { seats: TWO_HERE, rules: PRESETS.party, until: () => true, stopShort: true }
  const { page, heard } = await sitDown({ host, openOwner }, game)
  for (const testid of ['suggest-bias', 'tile-33']) {
    await page.keyboard.press('Tab')
    await page.getByTestId(testid).focus()
    await page.keyboard.press('Space')
    await offers(page, 'pick')
    await page.keyboard.press('Space')
    await expect(primary(page)).toBeFocused()
    await offers(page, 'pick')
    expect(heard.update.moves).toBe(0)
  }
  await page.keyboard.press('Space')
  await expect.poll(() => heard.update.state.players[0].bias).toBe(33)
})

test('a button that is scrolled away or covered is not armed, and its key does nothing', async ({
  host,
  openOwner,
}) => {
  const many = Object.fromEntries([1, 2, 4, 5, 7, 8, 12, 13, 24, 33].map((tile) => [tile, { owner: 0, level: 0 }]))
  const until = staged({ groups: many, players: [{ position: 14 }], turn: { offer: 14 } })
  const device = { viewport: { width: 360, height: 640 } }
  const { page, heard, saved } = await sitDown({ host, openOwner }, { seats: TWO_HERE, until }, device)
  await page.keyboard.press('g')
  await expect(page.getByTestId('build-1')).toBeEnabled()
  const last = page.getByTestId('build-33')
  await expect(last).not.toBeInViewport()
  await last.evaluate((button) => button.click())
  await expect(last).toBeInViewport()

  await offers(page, 'buy')
  const cover = await page.evaluateHandle(() => {
    const sheet = document.body.appendChild(document.createElement('div'))
    Object.assign(sheet.style, { position: 'fixed', inset: 0, zIndex: 99 })
    return sheet
  })
  await page.keyboard.press('b')
  await offers(page, 'wait')
  await cover.evaluate((sheet) => sheet.remove())

  await last.click()
  await expect.poll(() => heard.update.events).toMatchObject([{ type: 'levelBuilt', tile: 33 }])
  expect(heard.update.moves).toBe(saved.moves + 1)
})

test('on a phone a tile is only shown, Back closes it, and Give up is in the menu', async ({ host, openOwner }) => {
  const game = { seats: TWO_HERE, names: ['W'.repeat(20), 'Oscar'], until: staged({ groups }) }
  const { page, heard, saved } = await sitDown({ host, openOwner }, game, TOUCH)
  await page.getByTestId('show-groups').tap()
  for (const tile of [13, 12]) {
    const { x, y } = await middleOf(page.getByTestId(`tile-${tile}`))
    await page.touchscreen.tap(x, y)
    await expect(page.getByTestId(`tile-${tile}`)).toHaveAttribute('aria-current', 'true')
    await page.waitForTimeout(750)
  }
  expect(heard.update.moves).toBe(saved.moves)

  await page.setViewportSize({ width: 320, height: 568 })
  await expect(page.getByRole('button', { name: 'Give up' })).toBeHidden()
  await chooseExit(page, 'give-up')
  await expectNoOverflow(page)
  await expectAccessible(page)
  for (const closed of ['give-up-confirm', 'inspector', 'build-note']) {
    await expect(page.getByTestId(closed)).toBeVisible()
    await page.goBack()
    await expect(page.getByTestId(closed)).toBeHidden()
  }
  await offers(page, 'endTurn')
  await page.evaluate(() => void setTimeout(() => history.back(), 100))
  await page.waitForURL('about:blank')
})

test('a double click in the lobby does one thing', async ({ openOwner }) => {
  const page = await openOwner()
  await hostRoom(page, 'Freja')
  const seats = page.getByTestId('seat')
  for (const count of [2, 3, 4]) {
    await page.getByTestId('add-bot').dblclick({ delay: 40 })
    await expect(seats).toHaveCount(count)
  }
  const { x, y } = await middleOf(page.getByTestId('remove-player').nth(1))
  await page.mouse.click(x, y)
  await expect(seats).toHaveCount(3)
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await page.getByTestId('start-game').dblclick()
  await offers(page, 'roll')
  await expect(page.locator('[data-anchor^="purse-"]')).toHaveCount(3)
  await expect(page.getByTestId('notice')).toHaveCount(0)
})
