// What must be read or answered gets its room, however small the screen is.
import { standardBoard } from '../../../src/engine/board/standard-board'
import { staged } from '../../support/late-game'
import { MOGUL, PLAIN_PARTY, slowLine } from './support/deals'
import { expect, LAPTOP, test } from './support/fixtures'
import { chooseInMenu, primary } from './support/steps'
import { sitDown } from './support/table'
import { expectToFit, setTextSize, SMALLEST_PHONE } from './support/table-fit'
import { RIVAL, sitDownToTrade, SMALL_PHONE } from './support/trading'

const SMALL = SMALL_PHONE.viewport
const SIDEWAYS = { width: 640, height: 360 }
const SMALLEST_SIDEWAYS = { width: 568, height: 320 }

const GROUPS = standardBoard().tiles.flatMap(({ kind }, tile) => (kind === 'group' ? tile : []))
const [MINE, THEIRS, [FREE]] = [GROUPS.slice(0, 6), GROUPS.slice(6, 12), GROUPS.slice(12)]
const holdings = () =>
  Object.fromEntries([...MINE, ...THEIRS].map((tile) => [tile, { owner: MINE.includes(tile) ? 0 : 1, level: 0 }]))
const onOffer = (pops = 1500) =>
  staged({ players: [{ position: FREE, pops }], groups: holdings(), turn: { offer: FREE } })

test('an offer and its answers are whole with large text, beside a trade', async ({ host, openOwner }) => {
  const game = { until: onOffer() }
  const { page, offer } = await sitDownToTrade({ host, openOwner }, { ...SMALL_PHONE, language: 'da' }, game)
  await offer({ pops: 100 }, { tiles: [MINE[0]] })
  const parts = [primary(page), ...['offer', 'skip-offer', 'trade-asked'].map((id) => page.getByTestId(id))]
  for (const size of [SMALLEST_PHONE, SMALLEST_SIDEWAYS]) await expectToFit(page, size, parts)
  await setTextSize(page, 125)
  for (const size of [SMALL, SIDEWAYS]) await expectToFit(page, size, parts)
})

test('My groups shows three rows on a small phone, and a tile shows Redeem whole', async ({ host, openOwner }) => {
  const groups = { ...holdings(), [MINE[0]]: { owner: 0, level: 0, mortgaged: true } }
  const { page } = await sitDown({ host, openOwner }, { rules: MOGUL, until: staged({ groups }) }, SMALL_PHONE)
  await page.getByTestId('tab-groups').tap()
  const rows = page.locator('[data-anchor="groups"] li')
  await expectToFit(page, SMALL, [primary(page), rows.nth(0), rows.nth(2)])

  await page.getByTestId(`tile-${MINE[0]}`).tap()
  const parts = [primary(page), page.getByTestId('inspector'), page.getByTestId(`redeem-${MINE[0]}`)]
  for (const size of [SMALL, SMALLEST_PHONE, SIDEWAYS]) await expectToFit(page, size, parts)
})

test('a draft shows three rows and its whole amount, and keeps them through an offer and a turn of the phone', async ({
  host,
  openOwner,
}) => {
  const game = { until: staged({ groups: holdings() }) }
  const { page, offer } = await sitDownToTrade({ host, openOwner }, SMALL_PHONE, game)
  await page.getByTestId('trade-open').tap()
  const [field, thirdRow] = [
    page.getByTestId('trade-give').getByRole('textbox'),
    page.getByTestId(`trade-group-${MINE[2]}`),
  ]
  await field.fill('1200')
  await expectToFit(page, SMALL, [primary(page), field, thirdRow])
  const place = await thirdRow.boundingBox()
  await offer({ pops: 100 }, { tiles: [MINE[0]] })
  await expectToFit(page, SMALL, [page.getByTestId('trade-asked'), field, thirdRow])
  expect(await thirdRow.boundingBox()).toEqual(place)

  for (const size of [SIDEWAYS, SMALLEST_SIDEWAYS, SMALLEST_PHONE, LAPTOP]) {
    await expectToFit(page, size, [field, page.getByTestId('trade-send')])
    await expect(field).toBeFocused()
    for (const amount of ['888.888,00', '1200']) {
      await field.fill(amount)
      const hidden = await field.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)
      expect(hidden, `pixels of ${amount} out of sight at ${size.width} × ${size.height}`).toBe(0)
      await expect(field).toBeInViewport({ ratio: 1 })
    }
  }
})

test('the dearest price is whole on the button that pays it', async ({ host, openOwner }) => {
  const board = standardBoard()
  board.tiles[FREE].price = 100_000
  const game = { board, seats: ['owner', 'easy'], until: onOffer(200_000) }
  const { page } = await sitDown({ host, openOwner }, game, SMALL_PHONE)
  await expect(primary(page)).toContainText('Buy for 100,000')
  for (const size of [SMALLEST_PHONE, SMALLEST_SIDEWAYS]) await expectToFit(page, size)
  await setTextSize(page, 150)
  for (const size of [SMALL, SIDEWAYS]) await expectToFit(page, size)
})

test('three paddles have their names, amounts and purses on a small phone', async ({ host, openOwner }) => {
  const line = slowLine()
  const game = { rules: PLAIN_PARTY, seats: ['owner', 'owner', 'owner'], until: onOffer() }
  const { page } = await sitDown({ host, openOwner }, game, { ...SMALL_PHONE, before: line.before })
  await page.getByTestId('skip-offer').tap()
  await expect(page.getByTestId('bid')).toHaveCount(3)
  line.hold()
  const parts = ['Freja', 'Anne-Sofie', '민지'].flatMap((name, seat) =>
    [name, /^Bid \d+/, '1,500'].map((text) => page.getByTestId(`paddle-${seat}`).getByTestId('bid').getByText(text)),
  )
  for (const size of [SMALL, SMALLEST_PHONE, SIDEWAYS]) await expectToFit(page, size, parts)
})

test('a pause hides neither "That’s me" nor the number of the request', async ({ host, openOwner, openPhone }) => {
  const game = { seats: ['owner', RIVAL], until: staged({}) }
  const { page: owner, rival } = await sitDownToTrade({ host, openOwner }, SMALL_PHONE, game)
  await chooseInMenu(owner, 'pause')
  const { link } = rival.room.invite
  await rival.close()
  const phone = await openPhone(link, SMALL_PHONE)
  async function expectBesidePause(page, part) {
    for (const size of [SMALLEST_SIDEWAYS, SMALLEST_PHONE]) {
      await expectToFit(page, size, [page.getByTestId('banner-paused'), part])
    }
  }
  await expect(phone.getByTestId('table')).toBeVisible()
  await expectBesidePause(phone, phone.getByTestId('do-claim'))
  // The new size has moved the button, which then has to be in sight anew.
  await expect(async () => {
    await phone.getByTestId('do-claim').tap({ timeout: 2000 })
    await expect(phone.getByTestId('banner-claimSent')).toBeVisible({ timeout: 5000 })
  }).toPass()
  await expectBesidePause(phone, phone.getByTestId('banner-claimSent').getByText(/^\d+$/))
  await expectBesidePause(owner, owner.getByTestId('banner-claim'))
})

test('a pull downwards stops at the page, and at all that scrolls on the table', async ({ host, openOwner }) => {
  const game = { rules: MOGUL, until: staged({ groups: holdings() }) }
  const { page } = await sitDown({ host, openOwner }, game, SMALL_PHONE)
  function findScrollers() {
    const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY) && element.checkVisibility()
    return [document.documentElement, document.body, ...[...document.querySelectorAll('main *')].filter(scrolls)].map(
      (element) => `${element.localName}.${element.className}: ${getComputedStyle(element).overscrollBehaviorY}`,
    )
  }
  for (const opens of ['tab-groups', 'trade-open']) {
    await page.getByTestId(opens).tap()
    for (const size of [LAPTOP, SIDEWAYS, SMALL]) {
      await expectToFit(page, size)
      const scrollers = await page.evaluate(findScrollers)
      expect(scrollers.length).toBeGreaterThan(2)
      expect(scrollers.filter((found) => found.endsWith(': auto'))).toEqual([])
    }
  }
})
