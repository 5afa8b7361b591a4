import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './ensure-built.mjs'

const PACKAGE = join(ROOT, 'node_modules', 'electron')
const DOWNLOAD_MS = 120_000
const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }
const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron'

/** The official binary, if it has been downloaded for the version that is installed. */
function officialBinary(folder) {
  // The installer writes path.txt last, so a download that was cut off does not count.
  if (!existsSync(join(folder, 'path.txt')) || !existsSync(join(folder, 'dist', EXECUTABLE))) return null
  const read = (file) => readFileSync(join(folder, file), 'utf8')
  const current = read('dist/version').trim().replace(/^v/, '') === JSON.parse(read('package.json')).version
  return current ? join(folder, 'dist', EXECUTABLE) : null
}

function overridingBinary(env) {
  return env.ELECTRON_OVERRIDE_DIST_PATH ? join(env.ELECTRON_OVERRIDE_DIST_PATH, EXECUTABLE) : null
}

/** Gives `{ binary }`, downloading it with Electron's own installer if need be, or `{ obstacle }`. */
export function obtainBinary({ folder = PACKAGE, env = process.env, waitMs = DOWNLOAD_MS } = {}) {
  const present = overridingBinary(env) ?? officialBinary(folder)
  if (present) return existsSync(present) ? { binary: present } : { obstacle: `There is no Electron at ${present}` }

  const { error } = whileSaying('Downloading Electron (only the first time)…', () =>
    spawnSync(process.execPath, [join(folder, 'install.js')], { env, stdio: 'ignore', timeout: waitMs }),
  )
  const binary = officialBinary(folder)
  if (binary) return { binary }
  const within = error?.code === 'ETIMEDOUT' ? ` within ${waitMs / 1000} s` : ''
  return { obstacle: `Electron could not be downloaded${within} (\`npx install-electron\` tries again)` }
}

/** Shows the text on a terminal for as long as the work lasts, and leaves no line behind. */
function whileSaying(text, work) {
  if (!process.stderr.isTTY) return work()
  process.stderr.write(text)
  const result = work()
  process.stderr.cursorTo(0)
  process.stderr.clearLine(0)
  return result
}
