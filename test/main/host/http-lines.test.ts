import { once } from 'node:events'
import { request } from 'node:http'
import { expect, test } from 'vitest'
import { LIMITS, POLL_PATH } from '../../../src/protocol/limits'
import { Client, openTable, playOneMove } from '../../support/client'
import { call } from '../../support/http-socket'
import { runningHost, stopRefills } from './running-host'

const ping = (id) => JSON.stringify({ type: 'ping', id })

/** A line that has said hello as its message 0, and has yet to take the welcome. */
async function greetedLine(timing) {
  const host = await runningHost(timing)
  const start = `http://${host.link.host}${POLL_PATH}`
  const url = `${start}/${(await call(start, { method: 'POST' })).body}`
  const post = async (n, body, options) => (await call(`${url}?n=${n}`, { method: 'POST', body, ...options })).status
  const poll = (n, options) => call(`${url}?n=${n}`, options)
  const read = async (n) => (await poll(n)).body.split('\n').slice(0, -1).map(JSON.parse)
  expect(await post(0, JSON.stringify({ type: 'hello', protocol: 1 }))).toBe(204)
  return { host, start, url, post, poll, read }
}

test('players over HTTP and over sockets play at one table, and see the same', async () => {
  const host = await runningHost()
  const [owner] = await openTable(host.link, { guests: 0, start: false })
  const guest = await host.guest({ transport: 'http' })
  await guest.join({ code: owner.room.invite.code })
  await guest.must({ type: 'sit', name: '민지\nØ', token: 'star' })
  await owner.must({ type: 'start' })
  await Promise.all([owner, guest].map((client) => client.until(() => client.update?.clock.running)))
  for (let move = 0; move < 30; move++) await playOneMove([owner, guest])
  const updates = ({ received }) => received.filter(({ type }) => type === 'update')
  expect(updates(guest)).toEqual(updates(owner))
  expect([guest.game.dice.contributions.length, host.logged]).toEqual([2, []])
})

test('a message that is sent again is taken once, and one that skips a number not at all', async () => {
  const { post, read } = await greetedLine()
  const statuses = [await post(1, ping(1)), await post(1, ping(1)), await post(3, ping(3)), await post(2, ping(2))]
  expect(statuses).toEqual([204, 204, 409, 204])
  expect((await read(0)).flatMap(({ id }) => id ?? [])).toEqual([1, 2])
})

test('half a message is never read', async () => {
  const { url, post, read } = await greetedLine()
  const cut = request(`${url}?n=1`, { method: 'POST', headers: { 'content-length': 100 } }).on('error', () => {})
  await new Promise((resolve) => cut.write(ping(7), resolve))
  await read(0)
  cut.destroy()
  await post(1, ping(8))
  expect(await read(1)).toEqual([{ type: 'pong' }, { type: 'done', id: 8 }])
})

test('a message that is still on its way when its line ends is not taken, so it seats no ghost', async () => {
  const { host, url, post, poll } = await greetedLine({ helloMs: 60_000, heartbeatMs: 600_000 })
  const [owner] = await openTable(host.link, { guests: 0, start: false })
  const slow = request(`${url}?n=1`, { method: 'POST', headers: { expect: '100-continue' } })
  await once(slow, 'continue')
  // Of two polls the later is the one that waits, and cutting that ends the line.
  const cutting = new AbortController()
  await Promise.race([1, 1].map((n) => poll(n, { signal: cutting.signal }).catch(() => {})))
  cutting.abort()
  await expect.poll(() => post(0, ping()), { timeout: 30_000, interval: 200 }).toBe(410)
  slow.end(JSON.stringify({ type: 'join', key: 'a'.repeat(64), room: owner.room.id }))
  const [{ statusCode }] = await once(slow, 'response')
  await owner.must({ type: 'ping' })
  expect([owner.room.watchers, statusCode]).toEqual([0, 410])
})

test('the host keeps its messages until a poll asks for later ones', async () => {
  const { post, poll, read } = await greetedLine()
  const [welcome] = await read(0)
  await post(1, ping())
  expect(await read(0)).toEqual([welcome, { type: 'pong' }])
  expect(await read(1)).toEqual([{ type: 'pong' }])
  expect([(await poll(0)).status, (await poll(3)).status]).toEqual([409, 409])
})

test('a new poll takes the place of one that waits', async () => {
  const { post, read } = await greetedLine({ heartbeatMs: 600_000 })
  const polls = [read(1), read(1)].map((poll) => poll.catch(() => 'cut'))
  expect(await Promise.race(polls)).toBe('cut')
  await post(1, ping())
  expect(await Promise.all(polls)).toContainEqual([{ type: 'pong' }])
})

test('a waiting poll is answered, empty, at each heartbeat, and that keeps the line', async () => {
  const { poll } = await greetedLine({ heartbeatMs: 300 })
  for (let beat = 0; beat < 6; beat++) {
    expect(await poll(1)).toMatchObject({ status: 200, body: '', headers: { 'cache-control': 'no-store' } })
  }
})

test.each([
  ['is closed', 'terminate', { heartbeatMs: 600_000 }],
  ['stops asking', 'pause', { heartbeatMs: 300 }],
])('a page that %s is soon away, and its key brings it back', async (_, how, timing) => {
  const host = await runningHost(timing)
  const [owner] = await openTable(host.link, { guests: 0, start: false })
  const guest = await host.guest({ transport: 'http' })
  await guest.join({ room: owner.room.id })
  await guest.must({ type: 'sit', name: 'Oscar', token: 'star' })
  // By the answer to another request, its next poll is waiting.
  await call(`http://${host.link.host}/`)
  guest.socket[how]()
  await owner.until(() => owner.room.players[1]?.away)
  expect((await call(`${guest.socket.url}?n=0`)).status).toBe(410)

  const again = await Client.connect({ host: host.link.host }, { key: guest.key, transport: 'http' })
  await again.join({ room: owner.room.id })
  expect(again.seats).toEqual([1])
})

test.each([
  ['polls', ({ poll }) => poll(0)],
  ['repeats', ({ post }) => post(0, ping())],
])('%s that bring nothing new count against the rate', async (_, ask) => {
  stopRefills()
  const line = await greetedLine({ heartbeatMs: 600_000 })
  for (let asked = 0; asked < LIMITS.messagesPerSecond; asked++) await ask(line)
  expect((await line.read(1))[0]).toEqual({ type: 'refused', code: 'tooFast' })
})

test('a line counts as a connection even with no request under way', async () => {
  const { start } = await greetedLine({ helloMs: 60_000, heartbeatMs: 60_000 })
  let lines = 1
  let status
  while ((status = (await call(start, { method: 'POST' })).status) === 201) lines++
  expect([status, lines]).toEqual([429, LIMITS.connectionsPerAddress - 1])
})

test('every request of a line is checked for its Host and Origin', async () => {
  const { post, poll } = await greetedLine()
  for (const headers of [{ origin: 'http://example.com' }, { origin: 'null' }, { host: 'rebind.example.com' }]) {
    expect([await post(1, ping(), { headers }), (await poll(0, { headers })).status]).toEqual([403, 403])
  }
})

test('a wrong path, number or method is refused, and the line stays', async () => {
  const { host, start, url, post } = await greetedLine()
  const statusOf = async (...request) => (await call(...request)).status
  for (const wrong of [`${start}/`, `${start}/x?n=0`, url, `${url}?n=-1`, `${url}?n=1e9`]) {
    expect(await statusOf(wrong), wrong).toBe(404)
  }
  expect(await statusOf(`${start}/${'0'.repeat(64)}?n=0`)).toBe(410)
  expect([await statusOf(start), await statusOf(`${url}?n=0`, { method: 'PUT' })]).toEqual([405, 405])
  expect([await post(1, ping()), host.logged]).toEqual([204, []])
})
