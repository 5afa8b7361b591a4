import { hostRoom, movesShown, playMove, playTurn, primary, takeSeat } from '../browser/support/steps'
import { expect, logOf, test } from './support/fixtures'
import { attachTo } from './support/launch'
import { dialogOf, press, windowsOf, xdotool } from './support/screen'
import { chooseInSettings, openQuickApp, restart, twoWindowsInLobby } from './support/steps'

/** A phone in seat 0 and a bot play at a desktop host that has no seat. */
async function hostForPhone({ openApp, openPhone }, options) {
  const host = await openQuickApp(openApp, options)
  const phone = await openPhone(await hostRoom(host.page))
  await takeSeat(phone, 'Oscar')
  await host.page.getByTestId('add-bot').click()
  await host.page.getByTestId('start-game').click()
  await expect(host.page.getByTestId('table')).toBeVisible()
  return { host, phone }
}

async function expectSameMove(page, other) {
  await expect(primary(other)).toHaveAttribute('data-action', 'roll')
  await expect.poll(() => movesShown(page)).toBe(await movesShown(other))
}

test('a killed guest and a restarted host both return to their seats by themselves', async ({ openApp }) => {
  let { host, guest } = await twoWindowsInLobby(openApp)
  await host.page.getByTestId('start-game').click()
  await playTurn(host.page)

  guest = await restart(openApp, guest, 'SIGKILL')
  await expectSameMove(host.page, guest.page)

  host = await restart(openApp, host, 'SIGTERM')
  await expectSameMove(host.page, guest.page)
  await playTurn(guest.page)
  await expectSameMove(guest.page, host.page)
})

test('the game goes on while the host is minimised', async ({ openApp, openPhone }) => {
  const { host, phone } = await hostForPhone({ openApp, openPhone })
  xdotool('windowminimize', host.window)
  await expect.poll(() => windowsOf(host.child)).toEqual([])
  await playTurn(phone)
  await playTurn(phone)
  await expectSameMove(host.page, phone)
})

test('a minimised TV gives its sounds to the phones', async ({ openApp, openPhone }) => {
  let tv
  const before = (page) =>
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => (tv = JSON.parse(payload).room?.tv ?? tv)),
    )
  const host = await openApp()
  await chooseInSettings(host.page, 'TV')
  await takeSeat(await openPhone(await hostRoom(host.page), { before }), 'Oscar')
  await expect.poll(() => tv).toBe('elsewhere')
  // A page never counts as hidden while Playwright is attached to it.
  await host.page.context().browser().close()

  xdotool('windowminimize', host.window)
  await expect.poll(() => tv).toBe('silent')
  xdotool('windowactivate', host.window)
  await expect.poll(() => tv).toBe('elsewhere')
})

test('closing during a game asks first, and the game goes on behind the question', async ({ openApp, openPhone }) => {
  const { host, phone } = await hostForPhone({ openApp, openPhone })
  await press(host.window, 'alt+F4')
  const question = await dialogOf(host)
  await playTurn(phone)
  await press(question, 'Escape')
  await expect.poll(() => windowsOf(host.child)).toEqual([host.window])
  await playMove(phone)

  await press(host.window, 'ctrl+q')
  await press(await dialogOf(host), 'Tab', 'Return')
  expect(await host.exited).toBe(0)
})

test('a crashed page is loaded again and is back in its game', async ({ openApp, openPhone }) => {
  const { host, phone } = await hostForPhone({ openApp, openPhone }, { expectsErrors: true })
  const session = await host.page.context().browser().newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  process.kill(processInfo.find(({ type }) => type === 'renderer').id, 'SIGKILL')

  await playTurn(phone)
  await expect.poll(() => logOf(host)).toContain('The page stopped')
  await expectSameMove(await attachTo(host), phone)
})
