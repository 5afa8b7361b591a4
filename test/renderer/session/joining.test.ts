import { expect, test, vi } from 'vitest'
import { PROTOCOL_VERSION } from '../../../src/protocol/limits'
import { comeBack, comeBackIfListed, joinLink, joinNearby, joinTyped } from '../../../src/renderer/game/session/join'
import {
  CODE,
  codeWith,
  FakeHost,
  gameMessage,
  listedAt,
  openDesktop,
  openPage,
  OWN,
  pass,
  ROOM,
  roomMessage,
} from './fake-world'

const [A, B] = ['a.test:1', 'b.test:1']
const keysAt = (host) => host.got('join').map(({ key }) => key)

async function desktop() {
  const hosts = { own: new FakeHost(OWN), a: new FakeHost(A), b: new FakeHost(B) }
  return { ...hosts, ...(await openDesktop()) }
}

async function join(link) {
  void joinLink(link)
  await pass()
}

test('a key is stored before it is sent, and the owner’s secret stays at home', async () => {
  const { a } = await desktop()
  let stored
  a.answers.join = () => void (stored = localStorage.getItem('k-popoly.visits'))
  await join({ host: A, code: CODE })
  expect(stored).toContain(keysAt(a)[0])
  expect(a.got('hello')).toEqual([{ type: 'hello', protocol: PROTOCOL_VERSION }])
})

test('a key serves one room at one host, also after wrong codes and a change of code', async () => {
  const { a, b } = await desktop()
  a.answers.join = ({ code }) => (code.startsWith('KPX') ? a.admit() : 'wrongCode')
  await join({ host: A, code: CODE })
  await join({ host: B, code: CODE, room: ROOM })
  for (let guess = 0; guess < 50; guess++) await join({ host: A, code: codeWith('AAAA') })
  await join({ host: A, code: codeWith('KPXP', 9) })
  const [first, ...later] = keysAt(a)
  expect(later.pop()).toBe(first)
  expect([...later, ...keysAt(b)]).not.toContain(first)
})

test('a typed code is tried at each address that it can mean, with a new key for each', async () => {
  const { own, a, b, room } = await desktop()
  own.answers.locateCode = ({ code }) => own.send({ type: 'located', code, hosts: ['down.test:1', A, B] })
  a.answers.join = () => 'wrongCode'
  void joinTyped(` ${CODE.toLowerCase().replaceAll('-', ' ')} `)
  await pass(5000)
  expect(room.connected).toBe(true)
  expect(new Set([...keysAt(a), ...keysAt(b)]).size).toBe(2)
})

test('a guest follows the room to the host’s new address', async () => {
  const { own, a, b, room } = await desktop()
  await join({ host: A, code: CODE })
  b.proves(keysAt(a)[0], B)
  a.up = false
  a.hangUp()
  own.send({ type: 'nearby', rooms: [listedAt(B)] })
  await pass(10_000)
  expect(room.connected).toBe(true)
  expect(keysAt(b)).toEqual(keysAt(a))
})

test('a game from last week is not waited for, but joined when it turns up', async () => {
  const { a, b } = await desktop()
  await join({ host: A, code: CODE })
  b.proves(keysAt(a)[0], B)
  a.up = false
  vi.setSystemTime(Date.now() + 7 * 86_400_000)
  const { room } = await openDesktop()
  await comeBack()
  expect(room.presence).toBeNull()
  await comeBackIfListed([listedAt(B)])
  await pass(10_000)
  expect(keysAt(b)).toEqual(keysAt(a))
})

test('a first join gives up on a host that never answers, and stops trying', async () => {
  const { a, room } = await desktop()
  a.up = false
  await join({ host: A, code: CODE })
  await pass(10_000)
  expect(room.problem).toBe('unreachable')
  a.up = true
  await pass(10_000)
  expect(a.sockets).toEqual([])
})

test.each([
  ['otherVersion', { type: 'refused', code: 'otherVersion' }],
  ['otherVersion', { type: 'welcome', protocol: PROTOCOL_VERSION + 1, shape: 'new' }],
  ['badHost', 'a teapot'],
])('%s when the hello is answered with %j', async (problem, answer) => {
  const { a, room } = await desktop()
  a.answers.hello = () => a.send(answer)
  await join({ host: A, code: CODE })
  await pass(30_000)
  expect([room.problem, a.sockets.length]).toEqual([problem, 1])
})

test('unknown messages are ignored, and a bad board ends the stay with its own reason', async () => {
  const { a, room, match } = await desktop()
  await join({ host: A, code: CODE })
  a.send({ type: 'fireworks' })
  a.send({ type: 'reaction', seat: 0, reaction: 'a new one' })
  await pass()
  expect(room.connected).toBe(true)
  const bad = gameMessage()
  bad.game.board.tiles[1].price = -60
  a.send(bad)
  a.send(roomMessage())
  await pass()
  expect([room.problem, room.view, match.info]).toEqual(['badBoard', null, null])
})

test('a browser goes to another host’s page, and takes no owner’s secret along', async () => {
  new FakeHost(OWN)
  await openPage()
  await joinTyped(`Kom og spil! http://${A}/#code=${CODE}&owner=secret`)
  await joinNearby(listedAt(B, A))
  expect(location.assign.mock.calls.flat()).toEqual([`http://${A}/#code=${CODE}`, `http://${B}/#room=${ROOM}`])
})

test.each([
  ['  ', 'empty'],
  [CODE.replace('K', 'M'), 'mistyped'],
  [`http://${A}/`, 'notAnInvite'],
  [`http://${A}/#owner=secret`, 'notAnInvite'],
])('%j is %s, and no host is asked', async (typed, mistake) => {
  const { own, a } = await desktop()
  expect(await joinTyped(typed)).toBe(mistake)
  await pass()
  expect([...own.got('locateCode'), ...a.heard]).toEqual([])
})
