import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { BUILD } from '../../../src/protocol/build'
import { WebSocket } from 'ws'
import { seededRandom } from '../../../src/engine/bots/random'
import { HostConnection } from '../../../src/renderer/game/session/host-connection'
import { runningHost } from '../../main/host/running-host'
import { newStorage } from '../../support/browser-storage'
import { cuttingFetch, FailingSocket, HangingSocket } from '../../support/transports'

const PATIENCE = { timeout: 30_000 }

/** Opens, and then nothing passes. */
class MuteSocket extends HangingSocket {
  constructor() {
    super()
    setTimeout(() => {
      this.readyState = 1
      this.dispatchEvent(new Event('open'))
    })
  }

  send() {}
}

beforeEach(() => vi.stubGlobal('sessionStorage', newStorage()))

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

/** The app's own connection. `heard` lists the types of its events. */
function connect(host, Socket, desktop = undefined) {
  vi.stubGlobal('WebSocket', Socket)
  vi.stubGlobal('document', new EventTarget())
  vi.stubGlobal('window', Object.assign(new EventTarget(), { desktop }))
  const connection = new HostConnection(() => [host])
  const events = []
  connection.listen((event) => events.push(event))
  onTestFinished(() => connection.transports.close())
  const welcomes = () => events.filter(({ type }) => type === 'welcome').length
  return { connection, events, welcomed: (times = 1) => expect.poll(welcomes, PATIENCE).toBe(times) }
}

test.each([
  ['fails', FailingSocket],
  ['hangs', HangingSocket],
  ['opens and brings nothing', MuteSocket],
])('with a socket that %s, the messages go over HTTP', async (_, Socket) => {
  const host = await runningHost()
  const { connection, welcomed } = connect(host.link.host, Socket)
  await welcomed()
  expect(await connection.request({ type: 'listSaves' })).toBe('notOwner')
})

test('with half of the requests cut, every message arrives once and in order, both ways', async () => {
  const host = await runningHost()
  vi.stubGlobal('fetch', cuttingFetch(0.5, seededRandom('cuts')))
  const { connection, events, welcomed } = connect(host.link.host, FailingSocket)
  await welcomed()
  const ids = Array.from({ length: 60 }, (_, index) => index + 1)
  await Promise.all(ids.map(() => connection.request({ type: 'ping' })))
  expect(events.filter(({ type }) => type !== 'pong').map(({ type, id }) => id ?? type)).toEqual(['welcome', ...ids])
  expect(fetch.cuts).toBeGreaterThan(20)
})

test('a line is lost with its host, and a socket is used again once one opens', async () => {
  const host = await runningHost()
  const { connection, events, welcomed } = connect(host.link.host, HangingSocket)
  await welcomed()
  await host.close()
  await expect.poll(() => events.at(-1).type, PATIENCE).toBe('lost')
  vi.stubGlobal('WebSocket', WebSocket)
  await runningHost({ port: Number(host.link.host.split(':')[1]) })
  await welcomed(2)
  expect(connection.transports.line).toBeNull()
})

/** A host in simulated time that gives a line once it is `up`, and welcomes it. */
function stubHttp({ up = false, otherwise = () => new Promise(() => {}) } = {}) {
  const welcome = `{"type":"welcome","protocol":1,"build":"${BUILD}","owner":false,"discovery":false}\n`
  const host = { up }
  const answer = (status, text) => ({ ok: true, status, text: async () => text })
  vi.useFakeTimers()
  vi.stubGlobal(
    'fetch',
    vi.fn(async (url, { method }) => {
      if (!host.up) return otherwise()
      if (url.endsWith('/poll')) return answer(201, 'id')
      if (method === 'POST') return answer(204, '')
      return url.endsWith('n=0') ? answer(200, welcome) : new Promise(() => {})
    }),
  )
  return host
}

test.each([170_000, 170_001, 170_500, 170_999])('%i ms without an answer, it is back within 3 s', async (outageMs) => {
  const host = stubHttp()
  const { connection } = connect('party.test', HangingSocket)
  await vi.advanceTimersByTimeAsync(outageMs)
  host.up = true
  await vi.advanceTimersByTimeAsync(2100)
  expect(connection.welcomed).toBe(true)
})

test('a tab that went over HTTP is back on it about a second after a reload', async () => {
  stubHttp({ up: true })
  const first = connect('party.test', HangingSocket).connection
  await vi.advanceTimersByTimeAsync(1100)
  expect(first.welcomed).toBe(false)
  await vi.advanceTimersByTimeAsync(2000)
  expect(first.welcomed).toBe(true)
  const reloaded = connect('party.test', HangingSocket).connection
  await vi.advanceTimersByTimeAsync(1100)
  expect(reloaded.welcomed).toBe(true)
})

test('a socket that has been given up cannot end the line by closing late', async () => {
  const sockets = []
  class Closing extends HangingSocket {
    readyState = 2

    constructor() {
      super()
      sockets.push(this)
    }
  }
  stubHttp({ up: true })
  const { events } = connect('party.test', Closing)
  await vi.advanceTimersByTimeAsync(3500)
  for (const socket of sockets) socket.dispatchEvent(new Event('close'))
  expect(events.map(({ type }) => type)).toEqual(['welcome'])
})

test('where the route is refused, it keeps to sockets until one opens', async () => {
  stubHttp({ otherwise: () => ({ ok: false, status: 405 }) })
  const { connection, events } = connect('party.test', FailingSocket)
  await vi.advanceTimersByTimeAsync(20_000)
  expect([...new Set(fetch.mock.calls.map(([url]) => url))]).toEqual(['http://party.test/poll'])

  class Welcoming extends MuteSocket {
    send(text) {
      const answer = text.includes('hello')
        ? { type: 'welcome', protocol: 1, build: BUILD, owner: false, discovery: false }
        : { type: 'pong' }
      setTimeout(() => this.dispatchEvent(new MessageEvent('message', { data: JSON.stringify(answer) })))
    }
  }
  vi.stubGlobal('WebSocket', Welcoming)
  await vi.advanceTimersByTimeAsync(3000)
  expect([connection.welcomed, events[0].type]).toEqual([true, 'welcome'])
  fetch.mockClear()
  await vi.advanceTimersByTimeAsync(60_000)
  expect(fetch).not.toHaveBeenCalled()
})

test('the desktop window and a closed connection fetch nothing', async () => {
  stubHttp({ up: true })
  connect('party.test', HangingSocket).connection.close()
  await vi.advanceTimersByTimeAsync(20_000)
  connect('party.test', HangingSocket, {})
  await vi.advanceTimersByTimeAsync(20_000)
  expect(fetch).not.toHaveBeenCalled()
})
