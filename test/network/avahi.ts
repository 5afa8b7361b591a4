import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export const AVAHI_TOOLS = ['dbus-daemon', 'avahi-daemon', 'avahi-browse']

const busConfig = (address) => `<busconfig>
  <listen>${address}</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>`

const DAEMON_CONFIG = `[server]
use-ipv6=no
[wide-area]
enable-wide-area=no
[publish]
disable-publishing=yes
`

/** Runs `avahi-browse` on a computer, with a bus and a daemon of its own. Returns what it has printed so far. */
export async function browseWithAvahi(computer, serviceType) {
  const folder = mkdtempSync(join(tmpdir(), 'k-popoly-avahi-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  const address = `unix:path=${join(folder, 'bus')}`
  const env = { ...process.env, DBUS_SYSTEM_BUS_ADDRESS: address }
  writeFileSync(join(folder, 'bus.conf'), busConfig(address))
  writeFileSync(join(folder, 'avahi.conf'), DAEMON_CONFIG)

  const bus = computer.spawn('dbus-daemon', ['--nofork', '--print-address', `--config-file=${folder}/bus.conf`])
  await once(bus.stdout, 'data')
  // `ip netns exec` gives each command its own mounts, so this /run keeps the daemon's pid file from the system's.
  const daemon = 'mount -t tmpfs tmpfs /run && exec avahi-daemon --no-drop-root --no-chroot --no-rlimits -f "$0"'
  const { stderr } = computer.spawn('sh', ['-c', daemon, join(folder, 'avahi.conf')], { env })
  await new Promise((resolve, reject) => {
    let said = ''
    stderr.on('data', (text) => (said += text).includes('Server startup complete') && resolve())
    stderr.on('end', () => reject(new Error(`avahi-daemon stopped: ${said}`)))
  })

  let printed = ''
  const browser = computer.spawn('avahi-browse', ['--resolve', '--parsable', serviceType], { env })
  browser.stdout.on('data', (text) => (printed += text))
  return () => printed.split('\n')
}
