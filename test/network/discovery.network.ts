import { once } from 'node:events'
import { beforeEach, expect, test } from 'vitest'
import { decodeRoomCode } from '../../src/protocol/room-code'
import { AVAHI_TOOLS, browseWithAvahi } from './avahi'
import { createLan, obstacle } from './lan'
import { startScreen, startStation } from './station'

const [SOFIE, EMMA, GUEST] = ['192.168.7.10', '192.168.7.11', '192.168.7.20']
const PORT = 47470
const reason = obstacle(AVAHI_TOOLS)
let lan

beforeEach(({ skip }) => {
  if (reason) skip(reason)
  lan = createLan()
  return lan.close
})

/** Sofie's computer, and a guest's that is watching for nearby rooms. */
async function hostAndGuest(sofies = lan.addComputer(SOFIE)) {
  const [sofie, guest] = await Promise.all([startStation(sofies), startStation(lan.addComputer(GUEST))])
  await guest.asOwner({ type: 'watchNearby', on: true })
  return { sofie, guest }
}

async function takeSeat({ screen }, hosts, place) {
  await screen('connect', 'guest', hosts)
  await screen('enter', 'guest', place)
  await screen('demand', 'guest', { type: 'sit', name: 'Freja', token: 'bunny' })
}

async function playTurn({ screen }, device, seat) {
  const latest = async () => (await screen('heard', device)).update
  await expect.poll(async () => (await latest())?.state.turn.seat).toBe(seat)
  for (let update = await latest(); update.state.turn.seat === seat; update = await latest()) {
    const { game, prompt, actions } = update
    await screen('demand', device, { type: 'command', game, seat, prompt, command: actions[seat][0] })
  }
}

test('a guest finds the room, joins and plays a turn, and the list follows', async () => {
  const { sofie, guest } = await hostAndGuest()
  const { id } = await sofie.openRoom('open', 'Sofie 💜')
  const listed = { id, hostName: 'Sofie 💜', access: 'open', protocol: 1, hosts: [`${SOFIE}:${PORT}`] }
  await expect.poll(guest.nearby).toEqual([{ ...listed, seatsTaken: 1, started: false }])

  const [found] = await guest.nearby()
  await takeSeat(guest, found.hosts, { room: found.id })
  await expect.poll(guest.nearby).toMatchObject([{ seatsTaken: 2 }])
  await sofie.asOwner({ type: 'start' })
  await playTurn(sofie, 'owner', 0)
  await playTurn(guest, 'guest', 1)

  const { state } = (await guest.screen('heard', 'guest')).update
  expect(state.round).toBe(2)
  await expect.poll(async () => (await sofie.heard()).update.state).toEqual(state)
  await expect.poll(guest.nearby).toMatchObject([{ started: true }])
  await sofie.asOwner({ type: 'closeRoom' })
  await expect.poll(guest.nearby).toEqual([])
})

test('avahi-browse sees a private room come and go, and nothing in the record lets anyone in', async () => {
  const sofie = await startStation(lan.addComputer(SOFIE))
  const stranger = lan.addComputer(GUEST)
  const { id, invite } = await sofie.openRoom('private', 'Sofie')
  const printed = await browseWithAvahi(stranger, '_k-popoly._tcp')
  const resolved = () => printed().find((line) => line.startsWith('='))
  await expect.poll(resolved).toBeDefined()

  const [, , , , type, , hostName, address, port, txt] = resolved().split(';')
  expect([type, address, Number(port)]).toEqual(['_k-popoly._tcp', SOFIE, PORT])
  expect(hostName).toMatch(/^k-popoly-[0-9a-f]{12}\.local$/)
  expect(txt.replaceAll('"', '').split(' ').sort()).toEqual([
    'access=private',
    `id=${id}`,
    'name=Sofie',
    'protocol=1',
    'seats=1',
    'started=0',
    'txtvers=1',
  ])
  expect(resolved()).not.toContain(decodeRoomCode(invite.code).pin)
  const screen = await startScreen(stranger)
  await screen('connect', 'guest', [`${address}:${port}`])
  expect(await screen('request', 'guest', { type: 'join', room: id, key: 'a'.repeat(64) })).toBe('codeNeeded')

  await sofie.asOwner({ type: 'closeRoom' })
  await expect.poll(() => printed().some((line) => line.startsWith('-'))).toBe(true)
})

test('a solo room is neither advertised nor reachable', async () => {
  const { sofie, guest } = await hostAndGuest()
  await sofie.openRoom('solo', 'Sofie')
  // A room that opens later and is listed shows that the solo room has had its chance.
  const emma = await startStation(lan.addComputer(EMMA))
  await emma.openRoom('open', 'Emma')
  await expect.poll(guest.nearby).toMatchObject([{ hostName: 'Emma' }])

  expect(await guest.screen('reach', EMMA, PORT)).toBe('connected')
  expect(await guest.screen('reach', SOFIE, PORT)).toBe('ECONNREFUSED')
  const listening = sofie.computer.run('ss', '--no-header', '--numeric', '--listening', '--tcp', '--udp')
  expect(listening.match(/\S+:\d+/g)).toEqual([`127.0.0.1:${PORT}`])
})

test('a code, typed carelessly, joins where multicast is blocked', async () => {
  const { sofie, guest } = await hostAndGuest()
  guest.computer.drop('ip daddr 224.0.0.0/4 ip saddr != ' + GUEST)
  const { id, invite } = await sofie.openRoom('private', 'Sofie')
  await expect.poll(guest.computer.dropped).toBeGreaterThan(0)

  const code = invite.code.toLowerCase().replaceAll('-', ' ')
  await guest.asOwner({ type: 'locateCode', code })
  const { hosts } = (await guest.heard()).located
  expect(hosts).toEqual([`${SOFIE}:${PORT}`])
  await takeSeat(guest, hosts, { code })
  expect((await guest.screen('heard', 'guest')).room.room.id).toBe(id)
  expect(await guest.nearby()).toEqual([])
})

test('a host whose mDNS port is taken plays on, and is listed once the port is free', async () => {
  const computer = lan.addComputer(SOFIE)
  const holdPort = "require('dgram').createSocket('udp4').bind(5353, () => console.log('bound'))"
  const holder = computer.spawn(process.execPath, ['-e', holdPort])
  await once(holder.stdout, 'data')
  const { sofie, guest } = await hostAndGuest(computer)
  const { id } = await sofie.openRoom('open', 'Sofie')
  await takeSeat(guest, [`${SOFIE}:${PORT}`], { room: id })
  expect(await guest.nearby()).toEqual([])

  holder.kill()
  await expect.poll(guest.nearby).toMatchObject([{ id, seatsTaken: 2 }])
})

test('two rooms of one name are both listed, and only the one that crashes is dropped', async () => {
  const { sofie, guest } = await hostAndGuest()
  const namesake = await startStation(lan.addComputer(EMMA))
  const rooms = [await sofie.openRoom('open', 'Sofie'), await namesake.openRoom('open', 'Sofie')]
  const listed = async () => Object.fromEntries((await guest.nearby()).map(({ id, hosts }) => [id, hosts]))
  await expect.poll(listed).toEqual({ [rooms[0].id]: [`${SOFIE}:${PORT}`], [rooms[1].id]: [`${EMMA}:${PORT}`] })

  await sofie.host.kill()
  await expect.poll(listed).toEqual({ [rooms[1].id]: [`${EMMA}:${PORT}`] })
})

test('a host whose address changes is listed, invited to and joined at the new one', async () => {
  const { sofie, guest } = await hostAndGuest()
  const { id } = await sofie.openRoom('open', 'Sofie')
  await expect.poll(guest.nearby).toMatchObject([{ hosts: [`${SOFIE}:${PORT}`] }])

  sofie.computer.moveTo('192.168.7.99')
  await expect.poll(guest.nearby).toMatchObject([{ id, hosts: [`192.168.7.99:${PORT}`] }])
  expect((await sofie.room()).invite.link).toContain(`//192.168.7.99:${PORT}/`)
  await takeSeat(guest, (await guest.nearby())[0].hosts, { room: id })
  await expect.poll(guest.nearby).toMatchObject([{ seatsTaken: 2 }])
})

test('container and VPN adapters are skipped until the host chooses one', async () => {
  const computer = lan.addComputer(SOFIE)
  computer.addAdapter('docker0', '172.17.0.1')
  computer.addAdapter('tun0', '192.168.200.1')
  const { sofie, guest } = await hostAndGuest(computer)
  guest.computer.addAdapter('eth1', '172.17.0.2')
  guest.computer.addAdapter('eth2', '192.168.200.2')
  const { invite } = await sofie.openRoom('open', 'Sofie')
  expect(invite.address).toBe(SOFIE)
  await expect.poll(guest.nearby).toMatchObject([{ hosts: [`${SOFIE}:${PORT}`] }])
  expect(await guest.screen('reach', '172.17.0.1', PORT)).toBe('ECONNREFUSED')

  await sofie.asOwner({ type: 'configure', address: '192.168.200.1' })
  expect((await sofie.room()).invite.address).toBe('192.168.200.1')
  await expect.poll(() => guest.screen('reach', '192.168.200.1', PORT)).toBe('connected')
  expect(JSON.stringify(await guest.nearby())).not.toContain('172.17.0.1')
})

test('a second host on one computer moves to the next port, and both are listed', async () => {
  const { sofie, guest } = await hostAndGuest()
  const second = await startStation(sofie.computer)
  await sofie.openRoom('open', 'Sofie')
  await second.openRoom('open', 'Emma')
  const listed = async () => (await guest.nearby()).flatMap(({ hosts }) => hosts).sort()
  await expect.poll(listed).toEqual([`${SOFIE}:${PORT}`, `${SOFIE}:${PORT + 1}`])
})
