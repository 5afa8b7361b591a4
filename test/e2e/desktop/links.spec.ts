import { appLink, parseLink } from '../../../src/protocol/links'
import { hostRoom, takeSeat } from '../browser/support/steps'
import { expect, test } from './support/fixtures'
import { spawnApp } from './support/launch'
import { windowsOf, xdotool } from './support/screen'

test('"open in the app" reaches the running app, which asks before it joins', async ({
  openApp,
  openOwner,
  openDevice,
}) => {
  const owner = await openOwner()
  const joinPage = await openDevice(await hostRoom(owner, 'Freja'))
  const link = await joinPage.getByTestId('open-in-app').getAttribute('href')
  const app = await openApp()
  const handOver = () => spawnApp({ dataDir: app.dataDir, args: [link] }).exited

  expect(await handOver()).toBe(0)
  await expect(app.page.getByTestId('link-confirm')).toBeVisible()
  await app.page.keyboard.press('Escape')
  await expect(app.page.getByTestId('play-solo')).toBeVisible()

  xdotool('windowminimize', app.window)
  await expect.poll(() => windowsOf(app.child)).toEqual([])
  expect(await handOver()).toBe(0)
  await expect.poll(() => windowsOf(app.child)).toEqual([app.window])
  await app.page.getByTestId('link-confirm').click()
  await takeSeat(app.page, 'Oscar')
  await expect(owner.getByTestId('seat-name')).toHaveText(['Freja', 'Oscar'])
})

test('a link that starts the app is asked about once @full', async ({ openApp, openOwner }) => {
  const link = appLink(parseLink(await hostRoom(await openOwner(), 'Freja')))
  const { page } = await openApp({ args: [link] })
  await page.getByTestId('link-confirm').click()
  await expect(page.getByTestId('seat-name')).toHaveText(['Freja'])
  await page.reload()
  await takeSeat(page, 'Oscar')
})
