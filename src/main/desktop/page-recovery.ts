import type { WebContents } from 'electron'
import type { Log } from '../host/log-file'
import { PAGE_URL } from './page-file'

const FIRST_WAIT_MS = 250
const LONGEST_WAIT_MS = 30_000
const ERROR_LEVEL = 3

/** Loads the page, logs its errors, and loads it again after a crash. The host, and so the game, is not in it. */
export function keepPageLoaded(contents: WebContents, log: Log): void {
  let waitMs = FIRST_WAIT_MS
  let loadedAt = 0
  let lastError = ''

  function load() {
    if (contents.isDestroyed()) return
    loadedAt = Date.now()
    contents.loadURL(PAGE_URL).catch((error: unknown) => log('The page did not load', error))
  }

  contents.on('render-process-gone', (_, { reason, exitCode }) => {
    log(`The page stopped (${reason}, exit code ${exitCode}) and is loaded again`)
    // A page that crashes as it starts must not keep the computer busy.
    waitMs = Date.now() - loadedAt > LONGEST_WAIT_MS ? FIRST_WAIT_MS : Math.min(waitMs * 2, LONGEST_WAIT_MS)
    setTimeout(load, waitMs)
  })

  // Electron 35 moved the level and the message from the arguments into the event.
  contents.on('console-message', (event, ...older) => {
    const message = event.message ?? older[1]
    if ((event.level !== 'error' && older[0] !== ERROR_LEVEL) || message === lastError) return
    lastError = message
    log(`Error in the page: ${message}`)
  })

  load()
}
