import { takeSeat } from '../browser/support/steps'
import { expect, test } from './support/fixtures'
import { joinBy, limitRounds, openQuickApp, playToTheEnd, twoWindowsInLobby } from './support/steps'

const ROUNDS = 3

test('two windows, one hosting and one joining by link, play to a winner by clicks', async ({ openApp }) => {
  const { host, guest } = await twoWindowsInLobby(openApp)
  await limitRounds(host.page, ROUNDS)
  await host.page.getByTestId('start-game').click()

  for (const clicks of await playToTheEnd(host.page, guest.page)) expect(clicks).toBeGreaterThanOrEqual(2)
  const [standings, guestsStandings] = [host, guest].map(({ page }) => page.getByTestId('standings'))
  await expect(standings).toContainText('Freja')
  await expect(standings).toContainText('Oscar')
  await expect(guestsStandings).toHaveText(await standings.textContent())
  expect(guest.page.url(), 'the guest shows its own page').toBe(host.page.url())
})

test('a solo game is played to a winner @full', async ({ openApp }) => {
  const { page } = await openQuickApp(openApp)
  await page.getByTestId('set-up-solo').click()
  await limitRounds(page, ROUNDS)
  await page.getByTestId('start-game').click()

  const [clicks] = await playToTheEnd(page)
  expect(clicks).toBeGreaterThanOrEqual(2)
  await expect(page.getByTestId('finale').getByRole('heading').first()).toContainText(/wins?\b/)
})

test('a typed code joins a private room without discovery', async ({ openApp }) => {
  const [host, guest] = [await openApp(), await openApp()]
  await host.page.getByTestId('host-private').click()
  const code = await host.page.getByTestId('invite-code').innerText()
  await joinBy(guest.page, code.toLowerCase().replaceAll('-', ' '))
  await takeSeat(guest.page, 'Oscar')
  await expect(host.page.getByTestId('seat-name')).toHaveText(['Oscar'])
})
