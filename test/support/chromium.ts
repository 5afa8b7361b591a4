import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** Browsers treat localhost as secure. Under this name a page has only what a phone on plain http has. */
export const PHONE_HOSTNAME = 'party.test'

/** The headless shell comes first: it builds no browser window around each page, so tests take a third less time. */
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const candidates = PROGRAMS.flatMap((name) => folders.map((folder) => join(folder, name)))
  return process.env.CHROMIUM_PATH ?? candidates.find((path) => existsSync(path))
}

/** No other name resolves, so that nothing can leave the machine. */
export function chromiumOptions() {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-quic',
      '--disable-sync',
      '--no-first-run',
      // The headless shell would round each letter's width, which no player's browser does.
      '--font-render-hinting=none',
      `--host-resolver-rules=MAP ${PHONE_HOSTNAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  }
}
