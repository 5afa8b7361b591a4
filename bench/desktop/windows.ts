import { chromium } from '@playwright/test'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { CHECKOUT_APP, spawnApp } from '../../test/e2e/desktop/support/launch'
import { canOpenScreen, openScreen } from '../../test/e2e/desktop/support/screen'

/** Long enough for either app to start before the debugger attaches and takes its share of the processor. */
const UNDISTURBED_MS = 2500

/** Runs `measure` on a display of its own, or says why it cannot. */
export async function onScreen(measure) {
  if (!CHECKOUT_APP || !canOpenScreen()) {
    console.log('These rows were skipped: they need Electron, Xvfb, openbox and xdotool.')
    if (process.env.CI) process.exitCode = 1
    return
  }
  const closeScreen = await openScreen()
  process.once('exit', closeScreen)
  await measure()
  closeScreen()
}

async function openWindow(command, dataDir) {
  const spawnedAt = Date.now()
  const app = spawnApp({ command, dataDir, args: ['--remote-debugging-port=0'] })
  const kill = () => app.child.kill('SIGKILL')
  process.once('exit', kill)
  do await sleep(UNDISTURBED_MS)
  while (!app.stderr.includes('DevTools listening') && app.child.exitCode === null)
  const [endpoint] = /ws:\/\/\S+/.exec(app.stderr) ?? []
  if (!endpoint) throw new Error(`Electron did not start: ${app.stderr}`)
  const browser = await chromium.connectOverCDP(endpoint, { noDefaults: true })
  const [page] = browser.contexts()[0].pages()
  return {
    page,
    pid: app.child.pid,
    /** Milliseconds from the start of the process until the page has made all these performance entries. */
    async msUntil(names) {
      await page.waitForFunction((all) => all.every((name) => performance.getEntriesByName(name).length), names)
      const times = await page.evaluate(
        (all) => all.map((name) => performance.timeOrigin + performance.getEntriesByName(name)[0].startTime),
        names,
      )
      return Math.max(...times) - spawnedAt
    },
    async close() {
      app.child.kill()
      await app.exited
      process.off('exit', kill)
    },
  }
}

export const openGame = (dataDir) => openWindow(CHECKOUT_APP, dataDir)

export const openEmptyWindow = (dataDir) => openWindow([CHECKOUT_APP[0], join(__dirname, 'empty-app')], dataDir)
