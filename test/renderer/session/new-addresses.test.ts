import { describe, expect, test } from 'vitest'
import { comeBack, comeBackIfListed, joinLink, joinNearby, joinTyped } from '../../../src/renderer/game/session/join'
import { CODE, FakeHost, listedAt, openDesktop, OWN, pass, ROOM, roomMessage } from './fake-world'

const [KNOWN, NEW] = ['known.test:1', 'new.test:1']
const secretsHeardBy = (host, key) => [key, CODE].filter((secret) => JSON.stringify(host.heard).includes(secret))

/** The app was in a room whose host is now down, and has been started again. */
async function afterAVisit() {
  const [own, known, other] = [OWN, KNOWN, NEW].map((address) => new FakeHost(address))
  await openDesktop()
  await joinLink({ host: KNOWN, code: CODE })
  await pass()
  known.up = false
  return { own, known, other, key: known.got('join')[0].key, ...(await openDesktop()) }
}

async function listedWhileWaiting({ own }) {
  await comeBack()
  own.send({ type: 'nearby', rooms: [listedAt(NEW)] })
}

const PATHS = {
  'the nearby list, while the app waits': listedWhileWaiting,
  'a click in the nearby list': () => joinNearby(listedAt(NEW)),
  'a code typed for the nearby list': () => joinTyped(CODE, listedAt(NEW)),
  'the start screen’s look-out': () => comeBackIfListed([listedAt(NEW)]),
  'a code that can mean two addresses': ({ own }) => {
    own.answers.locateCode = ({ code }) => own.send({ type: 'located', code, hosts: [KNOWN, NEW] })
    void joinTyped(CODE)
  },
}

describe.each(Object.entries(PATHS))('a new address from %s', (_, follow) => {
  test('gets the key once it has proved itself, and is the known one from then on', async () => {
    const world = await afterAVisit()
    const { other, key, room } = world
    other.proves(key, NEW)
    await follow(world)
    await pass(10_000)
    expect(other.heard.map(({ type }) => type).slice(0, 4)).toEqual(['hello', 'prove', 'hello', 'join'])
    expect([room.connected, room.doubtedAddress, other.got('join')[0].key]).toEqual([true, null, key])
    expect(JSON.parse(localStorage.getItem('k-popoly.visits')).visits[0].host).toBe(NEW)
  })

  test.each([
    ['gives no proof', () => {}],
    ['is of another version', ({ other }) => (other.build = 'another')],
    ['does not know the key', ({ other }) => other.proves('f'.repeat(64), NEW)],
    ['passes on the real host’s proof', ({ other, key }) => other.proves(key, KNOWN)],
  ])('gets neither key nor code if it %s, and the known address is still tried', async (_, setUp) => {
    const world = await afterAVisit()
    const { known, other, key, room } = world
    setUp(world)
    await follow(world)
    await pass(30_000)
    expect(room.doubtedAddress).toBe(NEW)
    known.up = true
    await pass(5000)
    expect([room.connected, room.doubtedAddress, secretsHeardBy(other, key)]).toEqual([true, null, []])
  })
})

test.each([
  [true, 'inside', 2],
  [false, 'unreachable', 0],
])('the player’s word on a doubted address holds: %s', async (isTheHost, presence, secrets) => {
  const world = await afterAVisit()
  const { other, key, room } = world
  await listedWhileWaiting(world)
  await pass(10_000)
  room.settleDoubt(room.doubtedAddress, isTheHost)
  await pass(30_000)
  expect([room.presence, room.doubtedAddress, secretsHeardBy(other, key).length]).toEqual([presence, null, secrets])
})

test('nothing that an unproved address says is shown, or ends the visit', async () => {
  const world = await afterAVisit()
  const { other, key, room } = world
  const welcome = other.answers.hello
  other.answers.hello = (hello) => {
    other.send(roomMessage())
    other.send({ type: 'refused', code: 'wrongCode' })
    welcome(hello)
  }
  await listedWhileWaiting(world)
  await pass(30_000)
  expect([room.presence, room.view, secretsHeardBy(other, key)]).toEqual(['unreachable', null, []])
})

test('a room that is gone from its old address is followed to the new one', async () => {
  const world = await afterAVisit()
  const { known, other, key, room } = world
  known.up = true
  known.answers.join = () => ({ code: 'roomNotOpen', because: 'gone' })
  other.proves(key, NEW)
  await listedWhileWaiting(world)
  await pass(15_000)
  expect(room.connected).toBe(true)

  other.answers.join = known.answers.join
  other.hangUp()
  await pass(15_000)
  expect(room.problem).toBe('gone')
})

test('the code of a link does not follow the nearby list to another address', async () => {
  const [own, other] = [new FakeHost(OWN), new FakeHost(NEW)]
  const { room } = await openDesktop()
  own.send({ type: 'nearby', rooms: [listedAt(NEW)] })
  await joinLink({ host: KNOWN, room: ROOM, code: CODE })
  await pass(30_000)
  expect([room.problem, other.heard]).toEqual(['unreachable', []])
})
