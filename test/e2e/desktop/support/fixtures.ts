import { expect } from '@playwright/test'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from '../../../support/host-process'
import { test as browserTest } from '../../browser/support/fixtures'
import { attachTo, CHECKOUT_APP, spawnApp } from './launch'
import { canOpenScreen, openScreen, windowsOf } from './screen'

export { expect }

/** A test that lacks something says that it was skipped, but in CI it fails. */
export function needs(present, what) {
  if (!present && process.env.CI) throw new Error(`This test needs ${what}.`)
  test.skip(!present, `This test needs ${what}.`)
}

export function logOf({ dataDir }) {
  const file = join(dataDir, 'k-popoly.log')
  return existsSync(file) ? readFileSync(file, 'utf8') : ''
}

/** What the page logs for each attempt to reach a host that is down. */
const SOCKET_NOISE = /^.*WebSocket connection to .* failed.*\n/gm

export const test = browserTest.extend({
  hasScreen: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const stop = canOpenScreen() && (await openScreen())
      await use(Boolean(stop))
      if (stop) stop()
    },
    { scope: 'worker' },
  ],

  /**
   * Opens the app and gives its `page`, X `window`, `child` process, `dataDir` and `port`. Pass an earlier app's
   * `dataDir` and `port` to restart it. The test fails on any line in the log, unless it says `expectsErrors`.
   */
  openApp: async ({ hasScreen }, use) => {
    needs(hasScreen, 'Xvfb, openbox and xdotool')
    const apps = []
    await use(async ({ dataDir = scratchFolder(), args = [], expectsErrors = false, ...options } = {}) => {
      needs(options.command ?? CHECKOUT_APP, "Electron's binary or ELECTRON_OVERRIDE_DIST_PATH")
      const app = spawnApp({ ...options, dataDir, args: ['--remote-debugging-port=0', ...args] })
      apps.push(Object.assign(app, { dataDir, expectsErrors }))
      app.page = await attachTo(app)
      await expect.poll(() => windowsOf(app.child)).toHaveLength(1)
      app.window = windowsOf(app.child)[0]
      app.port = Number((await app.page.evaluate(() => window.desktop.ownHost())).host.split(':')[1])
      return app
    })
    for (const { child } of apps) child.kill('SIGKILL')
    await Promise.all(apps.map(({ exited }) => exited))
    for (const app of apps) if (!app.expectsErrors) expect(logOf(app).replace(SOCKET_NOISE, ''), 'the log').toBe('')
  },
})
