import { playOn } from '../browser/support/party-guest'
import { chooseExit, chooseInMenu, hostRoom, movesShown, playTurn, primary, takeSeat } from '../browser/support/steps'
import { expect, test } from './support/fixtures'
import { limitRounds, openQuickApp, playToTheEnd, restart } from './support/steps'

const CALM = { reducedMotion: 'reduce' }
const AFTER_THE_PLACES = { timeout: 60_000 }
const TV = { ...CALM, viewport: { width: 1280, height: 720 }, settings: { layout: 'tv' } }

/** About ten rounds of three. */
const CLASSIC_MOVES = 80

/** Freja hosts at the desktop, Oscar plays on his phone, a bot has the third seat, and a TV shows it all. */
async function startEvening({ openApp, openDevice, openPhone }, preset) {
  test.setTimeout(600_000)
  const { page: host } = await openQuickApp(openApp)
  const link = await hostRoom(host, 'Freja')
  const tv = await openDevice(link, TV)
  const phone = await openPhone(link, CALM)
  await takeSeat(phone, 'Oscar')
  await host.getByTestId('add-bot').click()
  await host.getByTestId(`preset-${preset}`).click()
  await expect(phone.getByTestId(`preset-${preset}`)).toBeChecked()
  await host.getByTestId('start-game').click()
  await expect(tv.getByTestId('tv-standings')).toContainText('Oscar')
  return { host, tv, phone }
}

const bothPlay = ({ host, phone }, until) =>
  Promise.all([playOn(host, { ...until, by: 'click' }), playOn(phone, until)])

async function expectOneVerifiedResult({ host, tv, phone }) {
  for (const page of [host, tv, phone]) {
    await expect(page.getByTestId('dice-verdict')).toHaveAttribute('data-status', 'verified', AFTER_THE_PLACES)
  }
  const standings = host.getByTestId('standings')
  for (const name of ['Freja', 'Oscar']) await expect(standings).toContainText(name)
  for (const page of [tv, phone]) await expect(page.getByTestId('standings')).toHaveText(await standings.textContent())
}

test.describe('a desktop host, a TV, a phone and a bot play a whole game', () => {
  test('of Classic, which ends when both people have given up @full', async ({ openApp, openDevice, openPhone }) => {
    const screens = await startEvening({ openApp, openDevice, openPhone }, 'classic')
    await bothPlay(screens, { moves: CLASSIC_MOVES })
    for (const page of [screens.host, screens.phone]) {
      await chooseExit(page, 'give-up')
      await page.getByTestId('give-up-confirm').click()
    }
    await expectOneVerifiedResult(screens)
  })

  for (const [preset, tag] of Object.entries({ party: [], mogul: ['@full'] })) {
    test(`of ${preset}, with its auctions on the TV`, { tag }, async ({ openApp, openDevice, openPhone }) => {
      const screens = await startEvening({ openApp, openDevice, openPhone }, preset)
      await bothPlay(screens, { stopAt: '[data-testid="auction"]' })
      await expect(screens.tv.getByTestId('auction')).toBeVisible()
      await bothPlay(screens)
      await expectOneVerifiedResult(screens)
    })
  }
})

test('a desktop host, a phone and a bot play on through a pause, a restart and a handover', async ({
  openApp,
  openPhone,
}) => {
  let host = await openQuickApp(openApp)
  const link = await hostRoom(host.page, 'Freja')
  const phone = await openPhone(link)
  await takeSeat(phone, 'Oscar')
  await host.page.getByTestId('add-bot').click()
  await limitRounds(host.page, 5)
  await host.page.getByTestId('start-game').click()
  await playTurn(host.page)
  await playTurn(phone)
  await expect(primary(host.page)).toHaveAttribute('data-action', 'roll')

  await chooseInMenu(host.page, 'pause')
  await expect(phone.getByTestId('banner-paused')).toBeVisible()
  const moves = await movesShown(host.page)
  host = await restart(openApp, host, 'SIGKILL')
  for (const page of [host.page, phone]) {
    await expect(page.getByTestId('banner-paused')).toBeVisible()
    expect(await movesShown(page)).toBe(moves)
  }
  await host.page.getByTestId('do-resume').click()
  await playTurn(host.page)

  await phone.close()
  await expect(host.page.getByTestId('banner-away')).toContainText('Oscar is away')
  const borrowed = await openPhone(link)
  await borrowed.getByTestId('do-claim').click()
  await host.page.getByTestId('do-allow').click()

  for (const clicks of await playToTheEnd(host.page, borrowed)) expect(clicks).toBeGreaterThanOrEqual(2)
  const standings = host.page.getByTestId('standings')
  for (const name of ['Freja', 'Oscar']) await expect(standings).toContainText(name)
  await expect(borrowed.getByTestId('standings')).toHaveText(await standings.textContent())
})
