import { standardBoard } from '../../../src/engine/board/standard-board'
import { expectAccessible, SIZES, tagged } from './support/checks'
import { MOGUL } from './support/deals'
import { expect, test } from './support/fixtures'
import { sitDown, staged } from './support/table'
import { expectLargeTargets, expectToFit, findMisplaced, LOW_LAPTOPS, SMALLEST_PHONE } from './support/table-fit'
import { readyToTrade, RICH_MOGUL, RIVAL, sitDownToTrade, SMALL_PHONE, tilesOf } from './support/trading'

const NAMES = standardBoard().tiles.flatMap(({ name }) => name ?? [])
const IPHONE_SE_IN_SAFARI = { width: 375, height: 553 }

for (const language of ['en', 'da']) {
  test(`a six-player late game fits every screen in ${tagged(language)}`, async ({ host, openOwner }) => {
    const { page } = await sitDown({ host, openOwner }, {}, { language, hasTouch: true })
    for (const size of [...SIZES, SMALLEST_PHONE, ...LOW_LAPTOPS]) {
      await expectToFit(page, size)
      await expectLargeTargets(page)
      if (size.width >= 1024) await expect(page.locator('.group .name')).toHaveText(NAMES)
      await expectAccessible(page)
    }
  })
}

test('an offer, with building, a hint and both limits, is in full view on every screen', async ({
  host,
  openOwner,
}) => {
  const canBuild = ({ groups, players }) =>
    players[0].pops > 250 && Object.values(groups).some(({ owner, level }) => owner === 0 && level < 5)
  const until = (state) => state.turn?.seat === 0 && state.turn.offer !== null && canBuild(state)
  const game = { until, rules: { timeLimit: 90, roundLimit: 100 } }
  const { page } = await sitDown({ host, openOwner }, game, { language: 'da' })
  for (const size of SIZES) {
    await expectToFit(page, size)
    await expect(page.getByTestId('offer')).toBeInViewport({ ratio: 1 })
    await expect(page.getByTestId('skip-offer')).toBeInViewport({ ratio: 1 })
  }
  await page.getByTestId('tile-33').click()
  await expectAccessible(page)
  await expectToFit(page, SIZES[0])
  await expect(page.getByTestId('offer-reminder')).toBeInViewport({ ratio: 1 })
  await page.getByTestId('tab-groups').click()
  await expectAccessible(page)
})

test('the longest names and prices of a custom board are whole, or a tap away', async ({ host, openOwner }) => {
  const board = standardBoard()
  const [wide, wordy] = ['W'.repeat(32), 'Tomorrow By Together Forever Now']
  Object.assign(board.tiles[1], { name: wide, colour: '#000000', price: 100_000 })
  Object.assign(board.tiles[10], { name: wordy, colour: '#ffffff' })
  const { page } = await sitDown({ host, openOwner }, { board, until: ({ round }) => round === 12 })
  await page.getByTestId('tile-1').click()
  for (const size of SIZES) {
    await expectToFit(page, size)
    await expect(page.getByTestId('inspector').getByRole('heading')).toHaveText(wide)
  }
  await expect(page.getByTestId('tile-10')).toContainText(wordy)
})

test('a rich Mogul table keeps an open deed whole on a low laptop, and its dock on a small phone on its side', async ({
  host,
  openOwner,
}) => {
  const game = { rules: RICH_MOGUL, until: (state) => state.round > 8 && readyToTrade(state) }
  const { page, saved } = await sitDown({ host, openOwner }, game, { hasTouch: true })
  await page.getByTestId(`tile-${tilesOf(saved.state, 0)[0]}`).click()
  for (const size of LOW_LAPTOPS) {
    await expectToFit(page, size, [page.getByTestId('inspector').getByRole('button', { name: /^Sell/ })])
  }

  await page.getByTestId('inspector').getByRole('button', { name: 'Close' }).click()
  await expectToFit(page, { width: 640, height: 360 })
  await expectLargeTargets(page)
  const spilling = await page
    .locator('.player')
    .evaluateAll((cards) =>
      cards.filter((card) => card.querySelector('.worth').offsetWidth > card.offsetWidth).map((card) => card.innerText),
    )
  expect(spilling).toEqual([])
})

test('an open deed stays whole on a low laptop beside a tip and an offer', async ({ host, openOwner }) => {
  const seats = ['owner', RIVAL, 'easy', 'easy', 'easy', 'easy']
  const { page, offer, mine } = await sitDownToTrade({ host, openOwner }, { language: 'da' }, { seats })
  await offer({ tiles: [], pops: 100 }, { tiles: [mine[0]], pops: 0 })
  await page.getByTestId(`tile-${mine[0]}`).click()
  const sell = page.getByTestId('inspector').getByRole('button', { name: /^Sælg/ })
  for (const size of LOW_LAPTOPS) {
    await expectToFit(page, size, [page.locator('.hint'), page.getByTestId('trade-asked'), sell])
  }
})

test('the lowest phones show a group to build on, with the pops to spend, and one to trade', async ({
  host,
  openOwner,
}) => {
  const groups = { 1: { owner: 0, level: 0 }, 12: { owner: 0, level: 0 }, 24: { owner: 1, level: 1 } }
  const game = { rules: MOGUL, until: staged({ players: [{ pops: 480 }], groups }) }
  const { page } = await sitDown({ host, openOwner }, game, SMALL_PHONE)
  const lowest = [SMALLEST_PHONE, IPHONE_SE_IN_SAFARI]
  await expect(page.getByTestId('build-offer')).toBeVisible()

  await page.getByTestId('trade-open').click()
  await expect(page.getByTestId('build-offer')).toBeHidden()
  for (const size of lowest) {
    await expectToFit(page, size)
    await expect(page.getByTestId('trade-desk').getByText(NAMES[0])).toBeInViewport({ ratio: 1 })
  }
  await page.keyboard.press('Escape')
  await expect(page.getByTestId('build-offer')).toBeVisible()

  await page.getByTestId('tab-groups').click()
  await expect(page.getByTestId('my-pops')).toHaveText('480 pops')
  for (const size of lowest) {
    await expectToFit(page, size, [page.getByTestId('my-pops')])
    await expect(page.getByTestId('build-1')).toBeInViewport({ ratio: 1 })
  }
  await expectAccessible(page)
})

test('the check of the fit fails when a part is out of place, and when it finds no part', async ({
  host,
  openOwner,
}) => {
  const { page } = await sitDown({ host, openOwner }, { until: staged({}) })
  await expectToFit(page, SIZES[0])
  await page.getByTestId('turn-banner').evaluate((banner) => (banner.style.translate = '0 400px'))
  await page.locator('.amount').evaluateAll((amounts) => amounts.forEach((amount) => (amount.className = 'renamed')))
  const faults = await page.evaluate(findMisplaced)
  expect(faults).toContain('no .amount in [data-anchor^="tile-"]')
  expect(faults).toContain('Your turn')
})
