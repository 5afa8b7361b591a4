import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { describe, expect, onTestFinished, test } from 'vitest'
import { ROOT } from '../../scripts/ensure-built.mjs'
import { LOOPBACK_ONLY, scratchFolder } from '../support/host-process'

/** Runs `npm start` with a shell script in Electron's place. */
function start({ electron, env = {}, args = [] }) {
  const folder = scratchFolder()
  if (electron) writeFileSync(join(folder, 'electron'), `#!/bin/sh\nulimit -c 0\n${electron}\n`, { mode: 0o755 })
  const flags = [...LOOPBACK_ONLY, '--no-open', '--port', '0', '--data', join(folder, 'data'), ...args]
  const child = spawn(process.execPath, [join(ROOT, 'scripts', 'start.mjs'), ...flags], {
    env: { ...process.env, DISPLAY: ':stand-in', WAYLAND_DISPLAY: '', ELECTRON_OVERRIDE_DIST_PATH: folder, ...env },
  })
  onTestFinished(() => child.kill())
  let stderr = ''
  child.stderr.on('data', (chunk) => (stderr += chunk))
  return {
    child,
    flags,
    dataDir: join(folder, 'data'),
    firstLine: once(createInterface({ input: child.stdout }), 'line').then(([line]) => line),
    ended: once(child, 'close').then(([code]) => ({ code, stderr })),
  }
}

const aborts = (complaint) => `echo "${complaint}" >&2; echo "#0 0x55d0 stack trace" >&2; kill -TRAP $$`

describe.skipIf(process.platform !== 'linux')('npm start', () => {
  test('opens the app in Electron with the same arguments', async () => {
    const run = start({ electron: 'echo "$ELECTRON_RUN_AS_NODE$@"', env: { ELECTRON_RUN_AS_NODE: '1' } })
    expect(await run.firstLine).toBe([ROOT, ...run.flags].join(' '))
    expect(await run.ended).toMatchObject({ code: 0 })
  })

  test("passes on the app's answer to a wrong call", async () => {
    const { code, stderr } = await start({ electron: 'echo "--port is wrong" >&2; exit 2' }).ended
    expect(code).toBe(2)
    expect(stderr).toMatch(/--port is wrong\n$/)
  })

  test('ends the app when it is stopped, and starts nothing in its place', async () => {
    const run = start({ electron: 'echo $$; exec sleep 600' })
    const pid = Number(await run.firstLine)
    run.child.kill('SIGTERM')
    expect((await run.ended).stderr).not.toContain('browser')
    expect(() => process.kill(pid, 0)).toThrow(/ESRCH/)
  })

  test.each([
    ['There is no display', { electron: 'exit 0', env: { DISPLAY: '' }, args: ['--no-sandbox'] }],
    ['There is no Electron at', {}],
    ["Electron's sandbox cannot start", { electron: aborts('[FATAL:setuid_sandbox_host.cc(158)] The SUID helper') }],
    ['The display cannot be opened', { electron: aborts('Missing X server or DISPLAY') }],
    [
      'Electron needs the missing library libnss3.so',
      { electron: 'echo "error while loading shared libraries: libnss3.so: cannot open" >&2; exit 127' },
    ],
    ['Electron stopped as it started', { electron: aborts('something new') }],
  ])('says "%s" in one line and hosts for a browser', async (obstacle, setup) => {
    const run = start(setup)
    const link = await run.firstLine
    expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#owner=/)
    expect(await (await fetch(link)).text()).toContain('<title>K-POPOLY</title>')
    expect(existsSync(run.dataDir)).toBe(true)
    run.child.kill()
    const { stderr } = await run.ended
    expect(stderr).toMatch(new RegExp(`^${obstacle}.*, so K-POPOLY runs in the browser instead\\.$`, 'm'))
    expect(stderr).not.toMatch(/stack trace|FATAL|cannot open/)
  })
})
