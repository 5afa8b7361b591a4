import { DEFAULT_PORT } from '../../../src/protocol/limits'
import { hostRoom, playFirstSolo, playTurn, takeSeat } from '../browser/support/steps'
import { expect, startHostOn, test } from './fixtures'

const [SOFIE, EMMA] = ['192.168.7.10', '192.168.7.11']
const LOOPBACK_ALONE = [`127.0.0.1:${DEFAULT_PORT}`]

/** What a firewall would ask about is all that is here but loopback. */
const listeningOn = (computer) =>
  [...new Set(computer.run('ss', '--no-header', '--numeric', '--listening', '--tcp', '--udp').match(/\S+:\d+/g))].sort()

test("a room appears on another computer's start screen, and one click joins it", async ({ lan, openOn }) => {
  const [sofie, emma] = await Promise.all(
    [SOFIE, EMMA].map(async (address) => {
      const computer = lan.addComputer(address)
      return openOn(computer, (await startHostOn(computer)).url)
    }),
  )
  await expect(emma.getByText('No games nearby yet')).toBeVisible()
  await hostRoom(sofie, 'Sofie')
  await expect(sofie.getByTestId('invite-help')).toHaveText('Can’t your friends get in?')
  await expect(emma.getByTestId('nearby-room')).toContainText('Play with Sofie')

  await emma.getByTestId('nearby-room').click()
  await takeSeat(emma, 'Emma')
  expect(new URL(emma.url()).hostname).toBe(SOFIE)
  await expect(sofie.getByTestId('seat-name')).toHaveText(['Sofie', 'Emma'])
})

test('on Windows nothing listens before the player has been told and said yes', async ({ lan, openOn }) => {
  const computer = lan.addComputer(SOFIE)
  // A lobby that is left open comes back when the next host starts.
  const earlier = await startHostOn(computer)
  const earlierPage = await openOn(computer, earlier.url)
  await hostRoom(earlierPage, 'Sofie')
  await earlierPage.close()
  await earlier.kill()
  const host = await startHostOn(computer, { platform: 'win32', dataDir: earlier.dataDir })
  const page = await openOn(computer, host.url)

  for (const button of ['host-game', 'look-nearby']) {
    await page.getByTestId(button).click()
    await expect(page.getByRole('dialog')).toContainText('Windows will ask')
    await page.getByTestId('firewall-later').click()
  }
  await playFirstSolo(page)
  await playTurn(page)
  expect(listeningOn(computer)).toEqual(LOOPBACK_ALONE)
  await page.close()

  const second = await openOn(computer, host.url)
  await second.getByTestId('look-nearby').click()
  await second.getByTestId('firewall-go').click()
  await expect
    .poll(() => listeningOn(computer))
    .toEqual(['0.0.0.0:5353', ...LOOPBACK_ALONE, `${SOFIE}:${DEFAULT_PORT}`])
  await second.close()

  await host.kill()
  const later = await startHostOn(computer, { platform: 'win32', dataDir: host.dataDir })
  const third = await openOn(computer, later.url)
  await expect(third.getByText('No games nearby yet')).toBeVisible()
  expect(await hostRoom(third)).toContain(SOFIE)
})

test('a host on a useless hotspot is warned, and offered help when nobody comes @full', async ({ lan, openOn }) => {
  const computer = lan.addComputer('192.0.0.2')
  const { url } = await startHostOn(computer, { platform: 'darwin' })
  const page = await openOn(computer, url, { before: (page) => page.clock.install() })
  await page.getByTestId('host-game').click()
  await expect(page.getByRole('dialog')).toContainText('Your Mac will ask')
  await page.getByTestId('firewall-go').click()
  const help = page.getByTestId('invite-help')
  await expect(help).toContainText('Phones cannot get in on this hotspot')
  await help.click()
  await expect(page.getByRole('dialog')).toContainText('Put everyone on an ordinary Wi-Fi')
  await page.keyboard.press('Escape')

  computer.moveTo(SOFIE)
  await expect(page.getByTestId('invite-link')).toHaveValue(new RegExp(SOFIE))
  await page.clock.fastForward('01:00')
  await expect(help).toContainText('Has nobody got in yet?')
  await help.click()
  await expect(page.getByRole('dialog')).toContainText('Local Network')

  await openOn(lan.addComputer(EMMA), await page.getByTestId('invite-link').inputValue())
  await expect(help).toHaveText('Can’t your friends get in?')
})
