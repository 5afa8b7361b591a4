import { app, type BrowserWindow } from 'electron'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Log } from '../host/log-file'

const GOODBYE_MS = 3000

/** The app ends with its window, once the host has said goodbye to its players and to the network. */
export function quitCleanly(window: BrowserWindow, closeHost: () => Promise<void>, log: Log): void {
  app.once('will-quit', async (event) => {
    event.preventDefault()
    await Promise.race([closeHost(), sleep(GOODBYE_MS)]).catch((error) => log('The host did not close', error))
    app.exit()
  })
  // A signal is an order, with nobody there to answer a question.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      if (!window.isDestroyed()) window.destroy()
    })
  }
}
