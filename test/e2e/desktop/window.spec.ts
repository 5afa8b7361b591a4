import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { storeWindowState } from '../../../src/main/desktop/window-state'
import { scratchFolder } from '../../support/host-process'
import { expect, needs, test } from './support/fixtures'
import { CHECKOUT_APP, spawnApp } from './support/launch'
import { press, sizeOf, xdotool } from './support/screen'
import { chooseInSettings } from './support/steps'
import { playFirstSolo } from '../browser/support/steps'

const SIZE = { width: 1000, height: 700 }

async function closeAndReopen(openApp, app) {
  await press(app.window, 'alt+F4')
  expect(await app.exited).toBe(0)
  return openApp({ dataDir: app.dataDir })
}

test('size, full screen and settings are remembered', async ({ openApp }) => {
  const [width, height] = xdotool('getdisplaygeometry').split(' ').map(Number)
  let app = await openApp()
  await chooseInSettings(app.page, 'Dansk')
  xdotool('windowsize', app.window, SIZE.width, SIZE.height)
  await expect.poll(() => app.page.evaluate(() => innerWidth)).toBe(SIZE.width)

  app = await closeAndReopen(openApp, app)
  await expect(app.page.locator('html')).toHaveAttribute('lang', 'da')
  expect(sizeOf(app.window)).toEqual(SIZE)
  await press(app.window, 'F11')
  const pageSize = () => app.page.evaluate(() => ({ width: innerWidth, height: innerHeight }))
  await expect.poll(pageSize, 'with no menu bar').toEqual({ width, height })

  app = await closeAndReopen(openApp, app)
  await expect.poll(pageSize).toEqual({ width, height })
  await press(app.window, 'F11')
  await expect.poll(() => sizeOf(app.window)).toEqual(SIZE)
})

test('a window from a display that is gone opens on this one @full', async ({ openApp }) => {
  const dataDir = scratchFolder()
  writeFileSync(join(dataDir, 'window.json'), storeWindowState({ bounds: { x: 9000, y: 9000, ...SIZE } }))
  const { page, window } = await openApp({ dataDir })
  expect(sizeOf(window)).toEqual(SIZE)
  expect(await page.evaluate(() => screenX >= 0 && screenX + innerWidth <= screen.width)).toBe(true)
})

test('a window that was maximised opens so @full', async ({ openApp }) => {
  const [width] = xdotool('getdisplaygeometry').split(' ').map(Number)
  const dataDir = scratchFolder()
  writeFileSync(join(dataDir, 'window.json'), storeWindowState({ bounds: { x: 0, y: 0, ...SIZE }, maximized: true }))
  const { window } = await openApp({ dataDir })
  await expect.poll(() => sizeOf(window).width).toBe(width)
})

test("the menu's shortcuts reach the page, in the system's language", async ({ openApp }) => {
  const { page, window } = await openApp({ env: { LANGUAGE: 'da' } })
  await expect(page.getByTestId('play-solo')).toBeVisible()
  await press(window, 'F1')
  await expect(page.getByRole('dialog', { name: 'Regelbog' })).toBeVisible()
  await press(window, 'ctrl+comma')
  await expect(page.getByRole('dialog', { name: 'Indstillinger' })).toBeVisible()
  await press(window, 'ctrl+o')
  await expect(page.getByTestId('record-screen')).toBeVisible()
})

test('a wrong flag ends the app with its cause', async ({ hasScreen }) => {
  needs(hasScreen && CHECKOUT_APP, 'Xvfb and Electron')
  const file = join(scratchFolder(), 'notes.txt')
  writeFileSync(file, '')
  for (const [args, cause] of [
    [['--port', 'many'], '--port takes a number'],
    [['--data', file], 'Cannot use the data folder'],
  ]) {
    const app = spawnApp({ dataDir: scratchFolder(), args })
    expect(await app.exited).toBe(2)
    await expect.poll(() => app.stderr).toContain(`k-popoly: ${cause}`)
  }
})

test('the menu bar stays away when a game starts in full screen, and comes back after it @full', async ({
  openApp,
}) => {
  const { page, window } = await openApp()
  const pageHeight = () => page.evaluate(() => innerHeight)
  const [windowed, screenHeight] = [await pageHeight(), await page.evaluate(() => screen.height)]
  await press(window, 'F11')
  await expect.poll(pageHeight).toBe(screenHeight)
  await playFirstSolo(page)
  await page.locator('[data-action=roll]').click()
  await expect(page.getByTestId('table')).toHaveAttribute('data-moves', '1')
  expect(await pageHeight()).toBe(screenHeight)
  await press(window, 'F11')
  await expect.poll(pageHeight).toBe(windowed)
})
