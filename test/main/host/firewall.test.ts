import { copyFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { Firewall } from '../../../src/main/host/firewall'
import { Advertising } from '../../../src/main/host/advertising'
import { scratchFolder } from '../../support/host-process'

const APP = 'C:\\Users\\Søren\\AppData\\Local\\Programs\\k-popoly\\K-POPOLY.exe'
const firewall = (more) =>
  new Firewall({ dataDir: scratchFolder(), platform: 'win32', program: APP, log: vi.fn(), ...more })

test.each([
  ['win32', {}, { system: 'windows', willAsk: true }],
  ['darwin', {}, { system: 'macos', willAsk: true }],
  ['linux', {}, undefined],
  ['win32', { bind: '192.168.1.5', loopbackUntilShared: true }, { system: 'windows', willAsk: true }],
  ['win32', { bind: '127.0.0.1', loopbackUntilShared: true }, { system: 'windows', willAsk: false }],
  ['win32', { bind: '0.0.0.0' }, { system: 'windows', willAsk: false }],
])('on %s with %o, the owner is told %o', (platform, options, view) => {
  const made = firewall({ platform, ...options })
  expect(made.view).toEqual(view)
  expect(made.holdsBack).toBe(view?.willAsk ?? false)
})

test('a yes lasts, for each program by itself', () => {
  const dataDir = scratchFolder()
  firewall({ dataDir }).goAhead()
  expect(firewall({ dataDir }).holdsBack).toBe(false)
  const node = firewall({ dataDir, program: 'node.exe' })
  expect(node.holdsBack).toBe(true)
  node.goAhead()
  expect([APP, 'node.exe'].map((program) => firewall({ dataDir, program }).holdsBack)).toEqual([false, false])
})

test('the first stored form is read, and a damaged one means explaining again', () => {
  const dataDir = scratchFolder()
  copyFileSync(new URL('frozen/firewall-v1.json', import.meta.url), join(dataDir, 'firewall.json'))
  expect(firewall({ dataDir }).holdsBack).toBe(false)
  writeFileSync(join(dataDir, 'firewall.json'), '{"version":1,"prog')
  expect(firewall({ dataDir }).holdsBack).toBe(true)
})

test('a yes that cannot be stored still counts for this run', () => {
  const [dataDir, log] = [join(scratchFolder(), 'a file'), vi.fn()]
  writeFileSync(dataDir, '')
  const made = firewall({ dataDir, log })
  made.goAhead()
  expect([made.holdsBack, log.mock.calls.length]).toEqual([false, 1])
})

test.each([
  ['enters the room', (_, room) => (room.connections.isHere = () => true)],
  ['watches for nearby rooms', (advertising) => advertising.watchNearby({ send: vi.fn() }, true)],
])('an open lobby stays off the network until a client that knows of no firewall %s', async (_, act) => {
  const room = { settings: { access: 'open', address: 'chosen' }, connections: { isHere: () => false } }
  const network = { adaptersFor: (choices) => choices, listenOn: vi.fn() }
  const advertising = new Advertising({ all: [room] }, network, firewall(), { discovery: false })
  await advertising.sync()
  expect(network.listenOn).toHaveBeenLastCalledWith([])
  await act(advertising, room)
  await advertising.sync()
  expect(network.listenOn).toHaveBeenLastCalledWith(['chosen'])
})
