import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { entryText } from '../../../src/main/host/storage/journal-format'
import { newKey } from '../../support/client'
import { expectAccessible, expectNoOverflow } from './support/checks'
import { expect, test } from './support/fixtures'
import { BROKEN_SOCKETS } from './support/no-socket'
import { playOn } from './support/party-guest'
import { beginShow, openShow, openStep, returnByPhone } from './support/shows'
import { expectApart } from './support/tv'

const QUICK = { reducedMotion: 'reduce', settings: { speed: 'instant' } }

/** No card is drawn before the second round, so this is the earliest that there can be one. */
const firstFanWar = ({ round, show }) => round === 2 && show?.occasion === 'fanWar' && show.seats.join() === '0,1'

function savedEvents({ dataDir }, { file }, type) {
  const lines = readFileSync(join(dataDir, 'saves', file), 'utf8')
    .trim()
    .split('\n')
  return lines.flatMap((line) => JSON.parse(entryText(line)).events ?? []).filter((event) => event.type === type)
}

/** Gets through any show, badly. */
async function hammerKeys(page) {
  while (await page.getByTestId('show-act').isVisible()) {
    for (const key of ['ArrowUp', 'Digit3', 'Enter']) await page.keyboard.press(key, { delay: 150 })
  }
}

test('a TV, three phones, a bot and a watcher play Party, through a lost phone and a crash in shows @full', async ({
  host,
  openOwner,
  openPhone,
}) => {
  test.setTimeout(900_000)
  const fixtures = { host, openOwner, openPhone }

  const overHttp = { ...QUICK, overHttp: true, before: BROKEN_SOCKETS.fails }
  const cast = { owner: QUICK, phones: [QUICK, QUICK, overHttp], bots: ['normal'], until: firstFanWar }
  const { owner: tv, phones, saved } = await openShow(fixtures, 'album-pull', cast)

  const [lostSeat, otherSeat] = saved.state.show.seats
  const [lost, address] = [phones[lostSeat], phones[lostSeat].url()]
  await beginShow(lost, phones[otherSeat])
  await lost.getByTestId('open-album').tap()
  await expect(openStep(lost)).toBeHidden()
  await expect(openStep(lost)).toBeVisible()
  await lost.close()
  const watcher = await returnByPhone(fixtures, saved, newKey(), QUICK)
  await expect(watcher.getByTestId('show-live')).toBeVisible()
  await expect(tv.getByTestId('show')).toBeHidden({ timeout: 120_000 })
  const [war] = savedEvents(host, saved, 'showJudged').slice(-1)
  expect(war.scores.find(({ seat }) => seat === lostSeat).score, 'the lost phone keeps its card').toBeGreaterThan(0)
  phones[lostSeat] = await lost.context().newPage()
  await phones[lostSeat].goto(address)

  const stopAt = '[data-testid="show"][data-occasion="round"]'
  await Promise.all(phones.map((phone) => playOn(phone, { stopAt })))
  await beginShow(...phones, watcher)
  const name = await tv.locator('[data-show]').getAttribute('data-show')
  await host.stop('SIGKILL')
  await host.restart()
  for (const page of [tv, ...phones, watcher]) await expect(page.getByTestId('show-ready')).toBeVisible()
  await expect(tv.locator('[data-show]')).toHaveAttribute('data-show', name)
  await beginShow(...phones, watcher)
  await expect(tv.getByTestId('show-live')).toBeVisible()
  await Promise.all([...phones, watcher].map(hammerKeys))

  await Promise.all(phones.map((phone) => playOn(phone)))
  for (const page of [tv, ...phones, watcher]) {
    await expect(page.getByTestId('dice-verdict')).toHaveAttribute('data-status', 'verified')
  }
  const occasions = savedEvents(host, saved, 'showJudged').map(({ occasion }) => occasion)
  expect(occasions.filter((occasion) => occasion !== 'fanWar')).toEqual(['round', 'round', 'round', 'final'])
})

test('six players and a show fit a small phone, and Back leads from its trial into it', async ({
  host,
  openOwner,
  openPhone,
}) => {
  const phone = { viewport: { width: 360, height: 640 }, language: 'da' }
  const cast = { phones: [phone], bots: Array(5).fill('normal') }
  const [page] = (await openShow({ host, openOwner, openPhone }, 'album-pull', cast)).phones
  for (const id of ['show-go', 'show-out', 'game-menu']) await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 })
  await expectNoOverflow(page)
  await page.getByTestId('show-try').tap()
  await page.getByTestId('open-album').tap()
  await expectAccessible(page)
  await page.goBack()
  await expect(page.getByTestId('show-trial')).toBeHidden()
  await expect(openStep(page)).toBeVisible()
})

test('the places of a show come from last to first under reduced motion too', async ({
  host,
  openOwner,
  openPhone,
}) => {
  const cast = { ownSeats: 1, phones: [], owner: { reducedMotion: 'reduce' } }
  const { owner } = await openShow({ host, openOwner, openPhone }, 'album-pull', cast)
  const delays = owner.waitForFunction(() => {
    const rows = [...document.querySelectorAll('[data-testid="show-places"] li')]
    return rows.length > 0 && rows.map((row) => parseFloat(getComputedStyle(row).animationDelay))
  })
  await owner.getByTestId('show-out').click()
  const [first, second, last] = await (await delays).jsonValue()
  expect(first).toBeGreaterThan(second)
  expect(second).toBeGreaterThan(last)
})

test('Skip stays clear of the last place on a phone on its side', async ({ host, openOwner, openPhone }) => {
  const owner = { viewport: { width: 640, height: 360 }, language: 'da' }
  const cast = { occasion: 'final', ownSeats: 1, phones: [], bots: Array(5).fill('normal'), owner }
  const { owner: page } = await openShow({ host, openOwner, openPhone }, 'comeback-date', cast)
  await page.getByTestId('show-out').click()
  const places = page.getByTestId('finale').getByRole('listitem')
  await places.first().waitFor()
  await expectApart(page.getByTestId('skip-build-up'), places)
})
