import { expect, test } from 'vitest'
import { BUILD } from '../../../src/protocol/build'
import { PROTOCOL_VERSION } from '../../../src/protocol/limits'
import { useFirewall } from '../../../src/renderer/game/session/firewall'
import { joinTyped } from '../../../src/renderer/game/session/join'
import { CODE, FakeHost, openDesktop, OWN, pass, ROOM } from './fake-world'

const FRIEND = 'friend.test:1'

async function appOn(system, willAsk = true) {
  const [own, friend] = [new FakeHost(OWN), new FakeHost(FRIEND)]
  const welcome = { type: 'welcome', protocol: PROTOCOL_VERSION, build: BUILD, owner: true, discovery: true }
  own.answers.hello = () => own.send({ ...welcome, firewall: system && { system, willAsk } })
  own.answers.locateCode = ({ code }) => own.send({ type: 'located', code, hosts: [FRIEND] })
  const stores = await openDesktop()
  const firewall = useFirewall()
  stores.ownHost.connect({ host: OWN, owner: 'secret' })
  await pass()
  return { own, friend, firewall, ...stores }
}

test('a Mac explains before a typed code leads anywhere, and only until the first yes', async () => {
  const { friend, firewall } = await appOn('macos')
  for (const yes of [false, true]) {
    void joinTyped(CODE)
    await pass()
    expect([firewall.question.need, friend.sockets.length]).toEqual(['joining', 0])
    firewall.question.answer(yes)
    await pass()
  }
  expect(friend.got('join')).toHaveLength(1)
  expect(firewall.asksBefore('hosting')).toBe(false)
})

test('Windows asks nothing of a guest, so a typed code just joins', async () => {
  const { friend, firewall } = await appOn('windows')
  void joinTyped(CODE)
  await pass()
  expect([firewall.question, friend.got('join').length, firewall.willAsk]).toEqual([null, 1, true])
})

test.each([
  ['windows', true, { type: 'createRoom', access: 'private' }, true],
  ['windows', true, { type: 'resumeGame', file: 'open' }, true],
  ['windows', true, { type: 'createRoom', access: 'solo' }, false],
  ['macos', true, { type: 'resumeGame', file: 'solo' }, false],
  ['macos', false, { type: 'createRoom', access: 'open' }, false],
  [undefined, true, { type: 'createRoom', access: 'open' }, false],
])('on %s, yet to ask: %s, %o waits for a yes: %s', async (system, willAsk, request, waits) => {
  const { own, ownHost, room, firewall } = await appOn(system, willAsk)
  ownHost.saves = ['open', 'solo'].map((access) => ({ file: access, access, room: ROOM, winners: null }))
  void room.open(request)
  await pass()
  expect(own.got(request.type)).toHaveLength(waits ? 0 : 1)
  firewall.question?.answer(true)
  await pass()
  expect(own.got(request.type)).toHaveLength(1)
})
