import { spawn } from 'node:child_process'
import { ROOT } from './ensure-built.mjs'

const STARTING_MS = 10_000
const WRONG_CALL = 2
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']
const KNOWN_OBSTACLES = [
  [/as root without --no-sandbox/, 'Electron does not run as root'],
  [/FATAL.*(sandbox|zygote)|No usable sandbox/i, "Electron's sandbox cannot start here (see docs/installing.md)"],
  [/X server|open display|platform failed to initialize/i, 'The display cannot be opened'],
  [/loading shared libraries: ([^:\s]+)/, 'Electron needs the missing library $1'],
]

function obstacleIn(complaints) {
  const [pattern, obstacle] = KNOWN_OBSTACLES.find(([pattern]) => pattern.test(complaints)) ?? []
  return pattern ? pattern.exec(complaints)[0].replace(pattern, obstacle) : 'Electron stopped as it started'
}

/** Runs the desktop app to its end. Gives `{ exitCode }`, or `{ obstacle }` if Electron cannot start on this system. */
export function runDesktop(binary, args) {
  const env = { ...process.env }
  // Editors built on Electron leave this set in their terminals, and it would turn the app into plain Node.
  delete env.ELECTRON_RUN_AS_NODE
  // Before the spawn: a signal just after it would otherwise end this process and leave the app behind.
  for (const signal of STOP_SIGNALS) process.on(signal, stop)
  const child = spawn(binary, [ROOT, ...args], { cwd: env.INIT_CWD, env, stdio: ['ignore', 'inherit', 'pipe'] })

  // What Electron says as it starts is held back: if it fails, one line says it better than its stack trace.
  let complaints = ''
  let starting = true
  function release() {
    if (starting) process.stderr.write(complaints)
    starting = false
  }
  child.stderr.on('data', (chunk) => (starting ? (complaints += chunk) : process.stderr.write(chunk)))
  const timer = setTimeout(release, STARTING_MS)

  function stop(signal) {
    release()
    child.kill(signal)
  }

  return new Promise((resolve) => {
    child.on('error', (error) => (complaints += error.message))
    child.on('close', (exitCode, signal) => {
      clearTimeout(timer)
      for (const signal of STOP_SIGNALS) process.off(signal, stop)
      const meant = exitCode === 0 || exitCode === WRONG_CALL || [...STOP_SIGNALS, 'SIGKILL'].includes(signal)
      if (starting && (child.pid === undefined || !meant)) return resolve({ obstacle: obstacleIn(complaints) })
      release()
      resolve({ exitCode: exitCode ?? 1 })
    })
  })
}
