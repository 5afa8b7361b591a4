import { standardBoard } from '../../../src/engine/board/standard-board'
import { newKey } from '../../support/client'
import { tagged } from './support/checks'
import { expectFitsAndReads, joinAsRival, PLAIN_PARTY, richOffer, slowLine } from './support/deals'
import { expect, test } from './support/fixtures'
import { primary } from './support/steps'
import { sitDown } from './support/table'

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true }

/** Seat 0 is on this screen and has an offer to skip. Seat 1 is a rival without a screen. */
async function beforeAuction({ host, openOwner }, device) {
  const key = newKey()
  const table = await sitDown(
    { host, openOwner },
    { rules: PLAIN_PARTY, seats: ['owner', key], until: richOffer },
    device,
  )
  const rival = await joinAsRival(host, table.saved, key)
  const tile = table.saved.state.turn.offer
  const { price } = standardBoard().tiles[tile]
  const bids = () => rival.received.flatMap(({ events = [] }) => events).filter(({ type }) => type === 'bidPlaced')
  return { ...table, rival, tile, bids, first: Math.ceil(price / 2), step: Math.ceil(price / 10) }
}

async function openAuction(page) {
  await page.getByTestId('skip-offer').click()
  await expect(page.getByTestId('bid').first()).toBeEnabled()
}

test('one tap bids the least, another way bids more, and the winner gets the group', async ({ host, openOwner }) => {
  const { page, heard, rival, tile, first, step, saved } = await beforeAuction({ host, openOwner }, SMALL_PHONE)
  const bid = page.getByTestId('bid')
  await openAuction(page)
  await expect(page).toHaveTitle(/^Your bid/)
  await expect(bid).toContainText(`Bid ${first}`)
  await bid.tap()
  await expect(bid).toHaveText('Leading')
  await expect(page).not.toHaveTitle(/^Your/)
  await expect(page.getByTestId('turn-banner')).toContainText(/Anne-Sofie.*may bid/)

  await rival.until(() => rival.update.state.auction?.bid === first)
  expect(await rival.play(1, { type: 'bid', pops: first + step })).toBe('done')
  await page.getByRole('button', { name: 'Raise the amount' }).tap()
  await expect(bid).toContainText(`Bid ${first + 3 * step}`)
  await bid.tap()
  await rival.until(() => rival.update.state.auction.bidder === 0)
  await rival.play(1, { type: 'pass' })
  await expect(primary(page)).toHaveAttribute('data-action', /roll|endTurn/)
  expect(heard.update.state.groups[tile]).toEqual({ owner: 0, level: 0 })
  expect(heard.update.state.players[0].pops).toBe(saved.state.players[0].pops - first - 3 * step)
})

test('being outbid at that moment costs nothing, and is told calmly', async ({ host, openOwner }) => {
  const line = slowLine()
  const { page, rival, bids, first, step } = await beforeAuction({ host, openOwner }, { before: line.before })
  const [bid, paddle] = [page.getByTestId('bid'), page.getByTestId('paddle-0')]
  await openAuction(page)

  line.hold()
  await rival.play(1, { type: 'bid', pops: first })
  await bid.click()
  line.release()
  await expect(paddle).toContainText('Someone was quicker')
  await expect(bid).toContainText(`Bid ${first + step}`)
  await expect(page.getByTestId('notice')).toHaveCount(0)
  expect(bids()).toMatchObject([{ seat: 1 }])
})

test('a press that began on one amount does not bid the next', async ({ host, openOwner }) => {
  const { page, rival, bids, first, step } = await beforeAuction({ host, openOwner }, { settings: { speed: 'normal' } })
  const bid = page.getByTestId('bid')
  await openAuction(page)
  await bid.hover()
  await page.mouse.down()
  await rival.play(1, { type: 'bid', pops: first + 5 * step })
  await expect(bid).toContainText(`Bid ${first + 6 * step}`)
  await expect(bid).toBeEnabled()
  await page.mouse.up()
  await expect(page.getByTestId('paddle-0')).toContainText('Someone was quicker')
  expect(bids()).toMatchObject([{ seat: 1 }])

  await page.keyboard.press('p')
  await expect(page.getByTestId('auction')).toBeHidden()
  expect(rival.update.events.at(-1)).toMatchObject({ type: 'auctionWon', seat: 1 })
})

test('two people at a small phone on its side have their names on their paddles', async ({ host, openOwner }) => {
  const game = { rules: PLAIN_PARTY, seats: ['owner', 'owner'], until: richOffer }
  const { page } = await sitDown({ host, openOwner }, game, { viewport: { width: 640, height: 360 }, hasTouch: true })
  await openAuction(page)
  await expect(page.getByTestId('paddle-0').getByText('Freja')).toBeInViewport({ ratio: 1 })
  await expect(page.getByTestId('paddle-1').getByText('Anne')).toBeInViewport({ ratio: 1 })
})

test('people at one screen bid side by side, each with a paddle and a key', async ({ host, openOwner }) => {
  const game = { rules: PLAIN_PARTY, seats: ['owner', 'owner', 'owner'], until: richOffer }
  const { page, heard, saved } = await sitDown({ host, openOwner }, game)
  const paddle = (seat) => page.getByTestId(`paddle-${seat}`)
  await openAuction(page)
  await page.keyboard.press('3')
  await expect(paddle(2)).toHaveAttribute('data-standing', 'highestBidder')
  await paddle(1).getByTestId('bid').click()
  await expect(paddle(1)).toHaveAttribute('data-standing', 'highestBidder')
  await paddle(0).getByTestId('pass').click()
  await expect(page.getByTestId('turn-banner')).toContainText(/Your bid, .?민지/)
  await expect(paddle(2).getByTestId('pass')).toBeEnabled()
  await page.keyboard.press('Shift+Digit3')
  await expect(page.getByTestId('turn-banner')).toContainText(/Your turn, .?Freja/)
  expect(heard.update.state.groups[saved.state.turn.offer].owner).toBe(1)
})

for (const [people, language] of [
  [1, 'en'],
  [3, 'da'],
  [6, 'da'],
]) {
  test(`an auction of six fits every screen, with ${people} at it, in ${tagged(language)}`, async ({
    host,
    openOwner,
  }) => {
    const seats = Array.from({ length: 6 }, (_, seat) => (seat < people ? 'owner' : 'normal'))
    const line = slowLine()
    const device = { language, before: line.before }
    const { page } = await sitDown({ host, openOwner }, { rules: PLAIN_PARTY, seats, until: richOffer }, device)
    await openAuction(page)
    if (people > 1) await page.getByTestId('bid').nth(1).click()
    if (people > 1) await expect(page.getByTestId('auction')).toHaveAttribute('data-bid', /\d/)
    line.hold()
    const buttons = await page
      .getByTestId(/^paddle-/)
      .getByRole('button')
      .all()
    await expectFitsAndReads(page, [page.getByTestId('turn-timer'), buttons[0], buttons.at(-1)])

    await page.setViewportSize(SMALL_PHONE.viewport)
    await expect(page.getByTestId('tab-now')).toBeVisible()
    for (const button of buttons) {
      const { width, height } = await button.boundingBox()
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44)
    }
  })
}
