import os from 'node:os'
import fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { Advertiser } from '../../../src/main/discovery/advertiser'
import { watchNearby } from '../../../src/main/discovery/nearby'
import { serviceFor } from '../../../src/main/discovery/service'
import { nearbyRoomSchema } from '../../../src/protocol/room-view'
import { adapterAt, fakeNetwork } from './fake-network'

const HOST = '192.168.1.20'
const GUEST = '192.168.1.30'
const idOf = (number) => number.toString(16).padStart(16, '0')
const ROOM = { id: idOf(1), hostName: 'Sofie', seatsTaken: 1, access: 'open', started: false, protocol: 1 }
const listing = (changes = {}) => ({ ...ROOM, port: 47470, ...changes })
const pass = (ms) => vi.advanceTimersByTimeAsync(ms)

let network, log

beforeEach(() => {
  vi.useFakeTimers()
  network = fakeNetwork()
  log = vi.fn()
})
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

function advertise(listings = [listing()], addresses = [HOST]) {
  const advertiser = new Advertiser(log)
  const sync = (now, on = addresses) =>
    advertiser.sync(
      now,
      on.map((address) => adapterAt(address)),
    )
  sync(listings)
  return { sync, close: () => advertiser.close() }
}

function watch() {
  const seen = { rooms: [], changes: 0, address: GUEST }
  const onChange = (rooms) => Object.assign(seen, { rooms, changes: seen.changes + 1 })
  return Object.assign(seen, watchNearby({ adapters: () => [adapterAt(seen.address)], log, onChange }))
}

describe('the nearby list', () => {
  test('shows a room that was there first', async () => {
    advertise()
    await pass(5000)
    const seen = watch()
    await pass(400)
    expect(seen.rooms).toEqual([{ ...ROOM, hosts: [`${HOST}:47470`] }])
  })

  test('shows a new room within 2 s, even if its first packet is lost', async () => {
    const seen = watch()
    await pass(10)
    network.loses = () => true
    advertise()
    await pass(10)
    network.loses = () => false
    await pass(1980)
    expect(seen.rooms).toHaveLength(1)
  })

  test('follows the seats without a blink, and is otherwise quiet', async () => {
    const [host, seen] = [advertise(), watch()]
    await pass(400)
    host.sync([listing({ seatsTaken: 2, started: true })])
    await pass(1000)
    expect(seen.rooms).toMatchObject([{ seatsTaken: 2, started: true }])
    await pass(60_000)
    expect(seen.changes).toBe(2)
  })

  test('catches up with a room that changes too often to announce each change', async () => {
    const host = advertise()
    for (let change = 0; change < 100; change++) {
      host.sync([listing({ seatsTaken: change % 2 ? 3 : 2 })])
      await pass(10)
    }
    // The first announcement, and nine changes with a goodbye each.
    expect(network.packets).toHaveLength(19)
    const seen = watch()
    await pass(6000)
    expect(seen.rooms).toMatchObject([{ seatsTaken: 2 }])
    host.sync([listing({ seatsTaken: 3 })])
    await pass(400)
    expect(seen.rooms).toMatchObject([{ seatsTaken: 3 }])
  })

  test('keeps a room through four lost answers', async () => {
    advertise()
    await pass(10_000)
    const seen = watch()
    await pass(400)
    let lost = 0
    network.loses = ({ from }) => from === HOST && ++lost <= 4
    await pass(60_000)
    expect(lost).toBeGreaterThan(4)
    expect([seen.rooms.length, seen.changes]).toEqual([1, 1])
  })

  test.each([400, 3000, 7500, 20_000, 23_400])('drops a host that crashes after %i ms within 15 s', async (ms) => {
    advertise()
    const seen = watch()
    await pass(ms)
    expect(seen.rooms).toHaveLength(1)
    network.loses = ({ from }) => from === HOST
    await pass(15_000)
    expect(seen.rooms).toEqual([])
  })

  test('tells two rooms of one name apart, and drops only the one that closes, at once', async () => {
    const [first, second] = [listing(), listing({ id: idOf(2) })]
    const [host, seen] = [advertise([first, second]), watch()]
    await pass(400)
    expect(seen.rooms.map(({ id }) => id)).toEqual([first.id, second.id])
    host.sync([second])
    await pass(1000)
    expect(seen.rooms.map(({ id }) => id)).toEqual([second.id])
    await pass(60_000)
    expect(seen.rooms.map(({ id }) => id)).toEqual([second.id])
  })

  test("puts a host's new address first, and forgets the old one", async () => {
    const [host, seen] = [advertise(), watch()]
    await pass(400)
    network.loses = ({ from }) => from === HOST
    host.sync([listing()], ['192.168.1.99'])
    await pass(400)
    expect(seen.rooms.map(({ hosts }) => hosts[0])).toEqual(['192.168.1.99:47470'])
    await pass(15_000)
    expect(seen.rooms.map(({ hosts }) => hosts)).toEqual([['192.168.1.99:47470']])
  })

  test('asks from our own new address, and stops when closed', async () => {
    const seen = watch()
    seen.address = '10.0.0.8'
    await pass(2000)
    expect(network.packets.at(-1).from).toBe('10.0.0.8')
    seen.close()
    await pass(10_000)
    expect(network.sockets.size).toBe(0)
  })
})

describe('the advertiser', () => {
  test('opens no socket without a room or on loopback, and closes what it opened', async () => {
    const host = advertise([])
    host.sync([listing()], ['127.0.0.1'])
    await pass(10)
    expect(network.sockets.size).toBe(0)
    host.sync([listing()], [HOST, '10.0.0.4'])
    await pass(10)
    expect(network.sockets.size).toBe(2)
    await host.close()
    host.sync([listing()])
    await pass(10)
    expect(network.sockets.size).toBe(0)
  })

  test('sends nothing for a sync that changes nothing', async () => {
    const host = advertise()
    await pass(400)
    const before = network.packets.length
    host.sync([listing()])
    await pass(400)
    expect(network.packets).toHaveLength(before)
  })

  test('never repeats what it said before a change that came at once', async () => {
    const [host, seen] = [advertise(), watch()]
    host.sync([listing({ seatsTaken: 2 })])
    await pass(400)
    network.packets.length = 0
    await pass(60_000)
    expect(seen.rooms).toMatchObject([{ seatsTaken: 2 }])
    expect(network.packets.filter(({ bytes }) => bytes.includes('seats=1'))).toEqual([])
  })

  test("says only what is public, and not the computer's name", async () => {
    const { txt } = serviceFor(listing({ access: 'private', pin: 'ACDE' }), 'label')
    expect(txt).toEqual({
      txtvers: 1,
      id: ROOM.id,
      protocol: 1,
      access: 'private',
      seats: 1,
      started: 0,
      name: 'Sofie',
    })
    vi.spyOn(os, 'hostname').mockReturnValue('sofies-laptop')
    advertise()
    await pass(400)
    expect(network.packets.map(({ bytes }) => bytes.includes('sofies-laptop'))).toEqual([false])
  })

  test.each([
    ['', ''],
    ['지수 = <b>Æ.ø</b>', '지수 = <b>Æ.ø</b>'],
    ['👨‍👩‍👧‍👦'.repeat(20), '👨‍👩‍👧‍👦'.repeat(9)],
  ])('carries the name "%s", cut between characters if it is too long for a record', async (hostName, shown) => {
    advertise([listing({ hostName })])
    const seen = watch()
    await pass(400)
    expect(seen.rooms).toMatchObject([{ hostName: shown }])
  })

  test('logs a taken port once, and recovers when it is free', async () => {
    network.bindError = Object.assign(new Error('taken'), { code: 'EADDRINUSE' })
    const host = advertise()
    await pass(2000)
    host.sync([listing()])
    await pass(2000)
    expect(log.mock.calls).toEqual([[expect.stringContaining(HOST), network.bindError]])
    network.bindError = null
    host.sync([listing()])
    const seen = watch()
    await pass(400)
    expect(seen.rooms).toHaveLength(1)
  })
})

describe('records from strangers', () => {
  async function heard(...hosts) {
    const seen = watch()
    for (const { sender, changes, addresses } of hosts) {
      network.interfaces = addresses
      advertise([listing(changes)], [sender])
    }
    await pass(400)
    return seen.rooms
  }
  const from = (sender, changes, addresses = [sender]) => ({ sender, changes, addresses })

  test.each([{ id: 'nonsense' }, { access: 'solo' }, { seatsTaken: -1 }, { protocol: 'x' }])(
    'with %o are left out',
    async (changes) => expect(await heard(from(HOST, changes))).toEqual([]),
  )

  test('of a newer version are listed, with a harmless name', async () => {
    const rooms = await heard(from(HOST, { protocol: 9, seatsTaken: 8, hostName: 'So\u202Efie\u0000' }))
    expect(rooms).toMatchObject([{ protocol: 9, seatsTaken: 6, hostName: 'Sofie' }])
  })

  test.each(['203.0.113.9', '127.0.0.1', '169.254.1.1'])('cannot point to %s', async (address) => {
    const rooms = await heard(from(HOST, {}, [address]), from(address, { id: idOf(2) }))
    expect(rooms.map(({ hosts }) => hosts)).toEqual([[`${HOST}:47470`]])
  })

  test('that come straight from a host leave out its other adapters', async () => {
    const [room] = await heard(from(HOST, {}, ['172.17.0.1', HOST]))
    expect(room.hosts).toEqual([`${HOST}:47470`])
  })

  test('passed on by a router give its address and then the host', async () => {
    const [room] = await heard(from('192.168.1.1', {}, ['192.168.2.7']))
    expect(room.hosts).toEqual(['192.168.1.1:47470', '192.168.2.7:47470'])
  })

  test('cannot crowd out other hosts, or grow the list without end', async () => {
    let id = 2
    const many = (count, senderOf) => Array.from({ length: count }, (_, n) => from(senderOf(n), { id: idOf(id++) }))
    const rooms = await heard(...many(20, () => '192.168.1.66'), from(HOST), ...many(60, (n) => `10.0.0.${n + 1}`))
    expect(rooms.filter(({ hosts }) => hosts.includes('192.168.1.66:47470'))).toHaveLength(16)
    expect(rooms.map(({ id }) => id)).toContain(ROOM.id)
    expect(rooms).toHaveLength(64)
  })

  test('with damaged bytes harm neither the list nor a host', async () => {
    advertise([listing({ id: idOf(2) })])
    const seen = watch()
    await pass(400)
    const originals = network.packets.map(({ bytes }) => bytes)
    const damage = fc.tuple(fc.constantFrom(...originals), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }))
    for (const [original, changes] of fc.sample(damage, { seed: 1, numRuns: 2000 })) {
      const bytes = Buffer.from(original)
      for (const [position, value] of changes) bytes[position % bytes.length] = value
      network.send('192.168.1.66', bytes)
    }
    await pass(400)
    for (const room of seen.rooms) nearbyRoomSchema.parse(room)
    await pass(15_000)
    expect(seen.rooms).toEqual([{ ...ROOM, id: idOf(2), hosts: [`${HOST}:47470`] }])
  })
})
