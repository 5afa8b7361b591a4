// `npm start`: opens the desktop app, or hosts the game for a browser where that cannot be done.
import { obtainBinary } from './electron-binary.mjs'
import { ensureBuilt } from './ensure-built.mjs'
import { runDesktop } from './run-desktop.mjs'

const args = process.argv.slice(2)

async function tryDesktop() {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env
  const hasDisplay = ['win32', 'darwin'].includes(process.platform) || DISPLAY || WAYLAND_DISPLAY
  if (!hasDisplay) return { obstacle: 'There is no display' }
  const { binary, obstacle } = obtainBinary()
  return binary ? runDesktop(binary, args) : { obstacle }
}

ensureBuilt()
const { obstacle, exitCode } = await tryDesktop()
if (obstacle) {
  console.error(`${obstacle}, so K-POPOLY runs in the browser instead.`)
  process.argv.splice(2, Infinity, 'host', ...args.filter((arg) => arg !== '--no-sandbox'))
  await import('./command.mjs')
} else {
  process.exitCode = exitCode
}
