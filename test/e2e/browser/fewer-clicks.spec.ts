import { expectAccessible } from './support/checks'
import { expectFitsAndReads } from './support/deals'
import { expect, test } from './support/fixtures'
import { chooseInMenu, playMove, playTurn, primary } from './support/steps'
import { sitDown, staged } from './support/table'

const seats = ['owner', 'owner']

/** Longer than a turn waits before it ends by itself. */
const LONG_ENOUGH_MS = 1600

test('the best level is in view, and one tap builds to the top at the cost shown', async ({ host, openOwner }) => {
  const groups = { 1: { owner: 0, level: 0 }, 12: { owner: 0, level: 0 }, 24: { owner: 1, level: 1 } }
  const until = staged({ players: [{ position: 17, pops: 480 }], groups })
  const { page, heard } = await sitDown({ host, openOwner }, { seats, rules: { knockout: true }, until })
  const [best, top, danger] = ['build-best', 'build-top', 'danger'].map((id) => page.getByTestId(id))
  await expect(best).toContainText(/1\sDebut.*Rent 15 → 68.*75/)
  await expect(top).toContainText(/To the top\s*375/)
  await expect(danger).toContainText(/That high: 17% risk/)
  await expectFitsAndReads(page, [primary(page), best, top, danger])

  await page.setViewportSize({ width: 360, height: 640 })
  await best.click()
  await expect(best).toContainText(/2\sHit/)
  await expect(top).toContainText('300')
  await top.dblclick()
  await expect(best).toHaveAttribute('data-tile', '1')
  await expect(best).toBeEnabled()
  expect(heard.update.state.groups).toMatchObject({ 1: { level: 0 }, 12: { level: 5 } })
  expect(heard.update.state.players[0].pops).toBe(105)
  await expect(danger).toContainText('A rent could then put you out')
})

test('a group and a bid warn when a rent could then put you out', async ({ host, openOwner }) => {
  const players = [{ position: 16, pops: 225 }]
  const until = staged({ players, groups: { 24: { owner: 1, level: 1 } }, turn: { offer: 16 } })
  const game = { seats: ['owner', 'normal'], rules: { knockout: true, auctions: true }, until }
  const { page } = await sitDown({ host, openOwner }, game)
  await expect(page.getByTestId('danger')).toHaveText('A rent could then put you out on your next roll (14% risk).')
  await expectFitsAndReads(page, [primary(page), page.getByTestId('danger')])
  await page.getByTestId('skip-offer').click()
  await expect(page.getByTestId('bid')).toHaveAttribute('data-pops', /^(1[1-9]|2\d)\d$/)
  await expect(page.getByTestId('paddle-0').getByTestId('danger')).toContainText('14% risk')
  await expectAccessible(page)
})

test('a turn without a choice ends by itself, unless something holds it', async ({ host, openOwner }) => {
  const until = staged({ players: [{ pops: 80 }, { pops: 75 }], groups: { 12: { owner: 0, level: 0 } } })
  const { page, heard } = await sitDown({ host, openOwner }, { seats, until })
  const staysWithSeatZero = async () => {
    await page.waitForTimeout(LONG_ENOUGH_MS)
    expect(heard.update.state.turn.seat).toBe(0)
  }
  await chooseInMenu(page, 'settings')
  await page.getByRole('switch', { name: 'End turns automatically' }).click()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await staysWithSeatZero()

  // Another tab of the same seats has nothing open, and must not end the turn for this one.
  const other = await page.context().newPage()
  await other.goto(page.url())
  await expect(primary(other)).toHaveAttribute('data-action', 'endTurn')
  await page.bringToFront()
  await page.getByTestId('tile-12').click({ position: { x: 8, y: 8 } })
  await page.getByTestId('build-best').click()
  await expect(page.getByTestId('build-best')).toBeHidden()
  await staysWithSeatZero()

  await chooseInMenu(page, 'pause')
  await page.keyboard.press('Escape')
  await expect(page.getByTestId('inspector')).toBeHidden()
  await staysWithSeatZero()
  await page.getByTestId('do-resume').click()

  // The next person at this screen still rolls for themselves.
  await expect(primary(page)).toHaveAttribute('data-action', 'roll')
  expect(heard.update.state.turn).toMatchObject({ seat: 1, hasRolled: false })
  expect(await playMove(page)).toBe('roll')
  await expect(page.getByTestId('notice')).toHaveCount(0)
})

test('a solo game offers once to end empty turns by itself @full', async ({ host, openOwner }) => {
  // On the first lap nothing can be bought, so no turn holds a choice.
  const until = staged({ players: [{ position: 1, lapped: false }] })
  const device = { settings: { seenHints: ['firstLap', 'pot', 'rentCapped', 'threeInOneTurn', 'onePerTurn'] } }
  const { page } = await sitDown({ host, openOwner }, { seats: ['owner', 'easy'], pace: 'instant', until }, device)
  const offer = page.locator('[data-hint="autoEnd"]')
  const remembered = () => page.evaluate(() => JSON.parse(localStorage.getItem('k-popoly.settings')))
  for (let turn = 0; turn < 3; turn++) {
    await expect(offer).toBeHidden()
    await playTurn(page)
  }
  await playTurn(page)
  await expect(primary(page)).toHaveAttribute('data-action', 'roll')
  await page.setViewportSize({ width: 320, height: 568 })
  await expect(offer.getByTestId('hint-accept')).toBeInViewport({ ratio: 1 })
  await expectAccessible(page)
  await offer.getByTestId('hint-accept').click()
  await expect(offer).toBeHidden()
  expect(await remembered()).toMatchObject({ autoEnd: true, seenHints: expect.arrayContaining(['autoEnd']) })
})

test('the smallest phone has room for a tapped tile and its ladder, under a warning too', async ({
  host,
  openOwner,
}) => {
  const groups = { 12: { owner: 0, level: 3 }, 24: { owner: 1, level: 3 } }
  const until = staged({ players: [{ position: 17, pops: 280 }], groups })
  const device = { viewport: { width: 320, height: 568 }, language: 'da' }
  const { page } = await sitDown({ host, openOwner }, { rules: { knockout: true }, until }, device)
  await expect(page.getByTestId('danger')).toBeVisible()
  const inspector = page.getByTestId('inspector')
  await page.getByTestId('tile-12').click({ position: { x: 8, y: 8 } })
  await expect(inspector.getByRole('heading')).toBeInViewport({ ratio: 1 })
  await page.getByTestId('tile-24').click({ position: { x: 8, y: 8 } })
  await expect(inspector.locator('dd').last()).toBeInViewport({ ratio: 1 })
  const rows = await inspector.locator('dd').evaluateAll((rents) => rents.map((rent) => rent.getBoundingClientRect().y))
  expect(new Set(rows).size).toBe(1)
})
