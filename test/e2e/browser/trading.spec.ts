import { setOf } from '../../../src/engine/rules/sets'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { staged } from '../../support/late-game'
import { expectAccessible, SIZES } from './support/checks'
import { expect, LAPTOP, onPhone, test } from './support/fixtures'
import { primary } from './support/steps'
import { sitDown } from './support/table'
import { expectToFit } from './support/table-fit'
import { countTaps, readyToTrade, RICH_MOGUL, RIVAL, sitDownToTrade, SMALL_PHONE, tilesOf } from './support/trading'

const board = standardBoard()
const nameOf = (tile) => board.tiles[tile].name
const strip = (page, kind) => page.getByTestId(`trade-${kind}`).getByRole('button').first()

test('an offer takes three taps from a tile and four from a player, and can be withdrawn', async ({
  host,
  openOwner,
}) => {
  const { page, rival, theirs } = await sitDownToTrade({ host, openOwner })
  const taps = await countTaps(page)
  for (const id of [`tile-${theirs[0]}`, 'trade-start', 'trade-send']) await page.getByTestId(id).tap()
  const [first] = await rival.until(() => rival.update.state.trades)
  expect(await taps()).toBe(3)
  expect(first).toMatchObject({ from: 0, to: 1, give: { tiles: [] }, get: { tiles: [theirs[0]], pops: 0 } })
  expect(first.give.pops).toBeGreaterThan(board.tiles[theirs[0]].price / 2)

  await expect(page.getByTestId('trade-waiting')).toContainText(nameOf(theirs[0]))
  for (const id of ['player-1', 'trade-start', `trade-group-${theirs[1]}`, 'trade-send'])
    await page.getByTestId(id).tap()
  await rival.until(() => rival.update.state.trades[0].get.tiles[0] === theirs[1])
  expect(await taps()).toBe(3 + 4)

  await strip(page, 'waiting').tap()
  await page.getByTestId('trade-withdraw').tap()
  await rival.until(() => !rival.update.state.trades)
  await expect(page.getByTestId('trade-desk')).toBeHidden()
})

test('an offer leaves the board and Roll alone, and a screen that watches sees the deal', async ({
  host,
  openOwner,
  openDevice,
}) => {
  const { page, rival, offer, mine, saved } = await sitDownToTrade({ host, openOwner })
  const tv = await openDevice(onPhone(rival.room.invite.link), { viewport: { width: 1920, height: 1080 } })
  await expect(tv.getByTestId('table')).toBeVisible()
  const places = () => Promise.all([primary(page), page.locator('.board').first()].map((part) => part.boundingBox()))
  const before = await places()

  await offer({ pops: 250 }, { tiles: [mine[0]] })
  await expect(page.getByTestId('trade-asked')).toContainText(`offers you 250 pops for ${nameOf(mine[0])}`)
  await expect(tv.getByTestId('open-offer')).toContainText(new RegExp(`gets ?${nameOf(mine[0])}.*gets ?250 pops`))
  await expect(page.getByTestId('open-offer')).toHaveCount(0)
  expect(await places()).toEqual(before)
  await strip(page, 'asked').tap()
  await expect(page.getByTestId('trade-give')).toContainText(nameOf(mine[0]))
  await expect(page.getByTestId('trade-get')).toContainText('250 pops')
  expect(await places()).toEqual(before)
  const [roll, wholeBoard] = before
  const desk = await page.getByTestId('trade-desk').boundingBox()
  expect(desk.y).toBeGreaterThanOrEqual(wholeBoard.y + wholeBoard.height)
  expect(desk.y + desk.height).toBeLessThanOrEqual(roll.y)
  await expect(primary(page)).toHaveAttribute('data-action', 'roll')

  await page.getByTestId('trade-accept').tap()
  await expect(tv.getByTestId('moment')).toContainText(nameOf(mine[0]))
  await expect(tv.getByTestId('open-offer')).toHaveCount(0)
  await rival.until(() => rival.update.state.groups[mine[0]].owner === 1)
  expect(rival.update.state.players[0].pops).toBe(saved.state.players[0].pops + 250)
})

test('the desk names a bot’s price, and the bot takes it', async ({ host, openOwner }) => {
  const until = (state) => readyToTrade(state) && state.players[0].pops >= 4000
  const { page, rival, bots } = await sitDownToTrade({ host, openOwner }, SMALL_PHONE, { until })
  await page.getByTestId('trade-open').tap()
  await page.getByTestId(`tile-${bots[0]}`).tap()
  await page.getByTestId('trade-give').getByRole('textbox').fill('1')
  await expect(page.getByTestId('trade-advice')).toContainText(/says yes if you pay [\d,]+ pops/)
  await page.getByTestId('trade-meet').tap()
  await expect(page.getByTestId('trade-advice')).toContainText('would say yes')
  await page.getByTestId('trade-send').tap()
  await expect.poll(() => rival.update.state.groups[bots[0]].owner).toBe(0)
})

test('an offer shows beside an open draft, which is back after a counter', async ({ host, openOwner }) => {
  const { page, offer, mine, bots } = await sitDownToTrade({ host, openOwner })
  for (const id of [`tile-${bots[0]}`, 'trade-start']) await page.getByTestId(id).tap()
  await page.getByTestId('trade-give').getByRole('textbox').fill('77')
  await offer({ pops: 250 }, { tiles: [mine[0]] })
  await expectToFit(page, SMALL_PHONE.viewport, [strip(page, 'asked'), page.getByTestId('trade-send'), primary(page)])
  await page.getByTestId('trade-desk').getByRole('button', { name: 'Close' }).tap()
  await strip(page, 'asked').tap()
  for (const id of ['trade-counter', 'trade-send']) await page.getByTestId(id).tap()
  await expect(page.getByTestId('trade-desk')).toBeHidden()

  await strip(page, 'waiting').tap()
  await page.getByTestId('trade-withdraw').tap()
  await strip(page, 'draft').tap()
  await expect(page.getByTestId('trade-status')).toContainText(`77 pops for ${nameOf(bots[0])}`)
})

test('terms that change under a finger are not accepted, and a counter answers them', async ({ host, openOwner }) => {
  const { page, rival, offer, mine } = await sitDownToTrade({ host, openOwner }, {})
  await offer({ pops: 250 }, { tiles: [mine[0]] })
  await strip(page, 'asked').click()
  await page.getByTestId('trade-accept').click({ trial: true })

  // Pressed by the page itself, at the very moment that the new terms show.
  const pressed = page.evaluate(
    () =>
      new Promise((resolve) => {
        const [desk, read] = [document.querySelector('.trade-desk'), () => document.querySelector('[data-trade]')]
        const first = read().dataset.trade
        new MutationObserver((_, observer) => {
          if (read().dataset.trade === first) return
          observer.disconnect()
          resolve(document.querySelector('[data-testid="trade-accept"]').click())
        }).observe(desk, { subtree: true, childList: true })
      }),
  )
  await expect(page.getByTestId('trade-get')).toContainText('250 pops')
  await offer({ pops: 1 }, { tiles: [mine[0]] })
  await pressed
  await expect(page.getByTestId('trade-offer')).toContainText('New terms')

  await page.getByTestId('trade-counter').click()
  await page.getByTestId('trade-get').getByRole('textbox').fill('280')
  await page.getByTestId('trade-send').click()
  await rival.until(() => rival.update.state.trades?.every(({ from }) => from === 0))
  expect(rival.update.state.trades).toMatchObject([{ to: 1, give: { tiles: [mine[0]] }, get: { pops: 280 } }])
  expect(rival.update.state.groups[mine[0]].owner).toBe(0)
})

test('a draft says why it cannot be sent, a bot says why it declines, and a lapse is explained', async ({
  host,
  openOwner,
}) => {
  const { page, rival, offer, mine, theirs, bots } = await sitDownToTrade({ host, openOwner })
  await page.getByTestId('trade-open').tap()
  await page.getByTestId(`tile-${bots[0]}`).tap()
  const pops = page.getByTestId('trade-give').getByRole('textbox')
  for (const [typed, why] of [
    ['99999', 'You do not have enough pops.'],
    ['none', 'Both of you must give something.'],
  ]) {
    await pops.fill(typed)
    await expect(page.getByTestId('trade-status')).toHaveText(why)
    await expect(page.getByTestId('trade-send')).toBeDisabled()
  }
  await pops.fill('1')
  await page.getByTestId('trade-send').tap()
  await expect(page.getByTestId('trade-news')).toContainText(/민지.*“No, /)
  await strip(page, 'news').tap()
  await expect(pops).toHaveValue('1')
  await page.keyboard.press('Escape')

  await offer({ tiles: [theirs[0]] }, { tiles: [mine[0]] })
  await expect(page.getByTestId('trade-asked')).toBeVisible()
  await rival.play(1, { type: 'resign' })
  await expect(page.getByTestId('trade-news')).toContainText('lapsed, because one of them is out')
})

test('a draft is kept through an auction', async ({ host, openOwner }) => {
  const until = (state) =>
    state.turn?.seat === 1 && state.turn.offer !== null && tilesOf(state, 1).length > 0 && state.players[0].pops > 500
  const game = { seats: ['owner', RIVAL], until }
  const { page, rival, theirs } = await sitDownToTrade({ host, openOwner }, SMALL_PHONE, game)
  await page.getByTestId(`tile-${theirs[0]}`).tap()
  await page.getByTestId('trade-start').tap()
  await page.getByTestId('trade-give').getByRole('textbox').fill('77')

  await rival.play(1, { type: 'skip' })
  await expect(page.getByTestId('trade-desk')).toBeHidden()
  await rival.play(1, { type: 'pass' })
  await page.getByRole('button', { name: 'Pass' }).tap()
  await strip(page, 'draft').tap()
  await expect(page.getByTestId('trade-status')).toContainText(`77 pops for ${nameOf(theirs[0])}`)
})

test('two people at one screen trade by keyboard, and see the set that it completes', async ({ host, openOwner }) => {
  const lastOfSet = (state) =>
    tilesOf(state, 1).find((tile) =>
      setOf(board, tile).every((each) => each === tile || state.groups[each]?.owner === 0),
    )
  const until = (state) => readyToTrade(state) && lastOfSet(state)
  const { page, heard, saved } = await sitDown(
    { host, openOwner },
    { seats: ['owner', 'owner'], rules: RICH_MOGUL, until },
  )
  const tile = lastOfSet(saved.state)
  async function tabTo(id) {
    const part = page.getByTestId(id)
    for (let tabs = 0; tabs < 40 && !(await part.evaluate((it) => it === document.activeElement)); tabs++) {
      await page.keyboard.press('Tab')
    }
    await expect(part).toBeEnabled()
    await expect(part).toBeFocused()
    await page.keyboard.press('Enter')
  }
  await expect(page.getByTestId('trade-open')).toBeVisible()
  await page.keyboard.press('o')
  await tabTo(`trade-group-${tile}`)
  await expect(page.getByTestId('trade-set')).toContainText(/Freja.* completes a set/)
  await page.keyboard.press('Escape')
  await page.keyboard.press('o')
  await tabTo('trade-send')
  await expect(page.getByTestId('trade-give')).toContainText(/Anne-Sofie Østergård.* gives/)
  await expect(page.getByTestId('trade-set')).toContainText(/Freja.* completes a set/)
  await tabTo('trade-accept')
  await expect.poll(() => heard.update.state.groups[tile].owner).toBe(0)
  expect(heard.update.state.rolls).toBe(saved.state.rolls)
})

test('an offer to the neighbour at a shared phone is shown ahead of an older one', async ({ host, openOwner }) => {
  const game = { seats: ['owner', RIVAL, 'owner'] }
  const { page, rival, saved } = await sitDownToTrade({ host, openOwner }, SMALL_PHONE, game)
  const [wanted] = tilesOf(saved.state, 2)
  const older = { type: 'propose', to: 2, give: { pops: 100 }, get: { tiles: [wanted] } }
  expect(await rival.play(1, older)).toBe('done')
  await expect(strip(page, 'asked')).toBeVisible()
  await page.getByTestId(`tile-${wanted}`).tap()
  await page.getByTestId('trade-start').tap()
  await page.getByTestId('trade-send').tap()
  const offers = page.getByRole('group', { name: 'Open offers' }).getByRole('heading', { name: /^Offer from/ })
  await expect(offers).toHaveText([/Freja/, /Anne-Sofie/])
})

test('the draft and a large offer fit every screen and can be read, in Danish @full', async ({ host, openOwner }) => {
  const { page, offer, mine, theirs } = await sitDownToTrade({ host, openOwner }, { language: 'da' })
  async function inspect(...mustSee) {
    for (const size of SIZES) {
      await expectToFit(page, size, [primary(page), ...mustSee.map((id) => page.getByTestId(id))])
      if (size.width === 360 || size.width === LAPTOP.width) await expectAccessible(page)
    }
  }
  await offer({ tiles: theirs.slice(0, 2), pops: 120 }, { tiles: mine.slice(0, 2) })
  await inspect('trade-asked')
  await strip(page, 'asked').click()
  await inspect('trade-desk', 'trade-give', 'trade-get')
  await page.getByTestId('trade-counter').click()
  await inspect('trade-desk', 'trade-send', 'trade-status')
})

test('a small phone on its side has room for the tabs beside the trade button', async ({ host, openOwner }) => {
  const { page } = await sitDownToTrade({ host, openOwner }, { language: 'da' })
  for (const size of [
    { width: 640, height: 360 },
    { width: 667, height: 375 },
    { width: 844, height: 390 },
  ]) {
    await expectToFit(page, size)
    const log = page.getByRole('button', { name: 'Log', exact: true })
    const overflow = () => log.evaluate(({ parentElement: tabs }) => tabs.scrollWidth - tabs.clientWidth)
    await expect.poll(overflow, `at ${size.width} px`).toBe(0)
  }
})

test('the sign that an offer goes on covers none of it, and a tap on it scrolls', async ({ host, openOwner }) => {
  const shared = board.tiles.flatMap(({ kind }, tile) =>
    kind === 'group' ? [[tile, { owner: tile % 2, level: 0 }]] : [],
  )
  const game = { until: staged({ groups: Object.fromEntries(shared) }) }
  const { page, rival, offer, mine, theirs } = await sitDownToTrade({ host, openOwner }, SMALL_PHONE, game)
  await offer({ tiles: theirs, pops: 120 }, { tiles: mine })
  await strip(page, 'asked').tap()
  await page.setViewportSize({ width: 320, height: 500 })
  const [offers, sign] = [page.getByRole('group', { name: 'Open offers' }), page.getByText('More below')]
  await expect(sign).toBeVisible()
  const gap = () => offers.evaluate((list) => list.nextElementSibling.offsetTop - list.offsetTop - list.offsetHeight)
  await expect.poll(gap).toBeGreaterThanOrEqual(0)
  await sign.tap()
  await expect.poll(() => offers.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0)
  expect(rival.update.state.trades).toHaveLength(1)
})
