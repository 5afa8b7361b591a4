import { readFileSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { comeBack, joinLink } from '../../../src/renderer/game/session/join'
import { newStorage } from '../../support/browser-storage'
import { CODE, codeWith, FakeHost, openPage, OWN, pass, ROOM, roomMessage } from './fake-world'

async function seatedGuest() {
  const host = new FakeHost(OWN)
  const stores = await openPage()
  await joinLink({ host: OWN, code: CODE })
  await pass()
  return { host, ...stores }
}

async function reload(options) {
  const stores = await openPage(options)
  await comeBack()
  await pass()
  return stores
}

describe('a guest', () => {
  test('says hello first on every socket, and rejoins with the same key', async () => {
    const { host, room } = await seatedGuest()
    host.hangUp()
    expect(await room.request({ type: 'watchBots', on: true })).toBe('offline')
    await pass(3000)
    expect(host.heard.map(({ type }) => type)).toEqual(['hello', 'join', 'hello', 'join'])
    const [first, second] = host.got('join')
    expect(second).toMatchObject({ key: first.key, room: ROOM, code: CODE })
    expect(room.connected).toBe(true)
  })

  test('keeps a quiet socket, and replaces a dead one', async () => {
    const { host, room } = await seatedGuest()
    await pass(60_000)
    expect(host.sockets).toHaveLength(1)
    host.goSilent()
    await pass(14_000)
    expect(host.sockets).toHaveLength(2)
    expect(room.connected).toBe(true)
  })

  test.each([
    ['document', 'visibilitychange'],
    ['window', 'online'],
  ])('does not wait for the heartbeat after %s gets %s', async (target, event) => {
    const { host } = await seatedGuest()
    host.goSilent()
    globalThis[target].dispatchEvent(new Event(event))
    await pass(2500)
    expect(host.got('join')).toHaveLength(2)
  })

  test('waits through a host that is down and then has not resumed the game', async () => {
    const { host, room } = await seatedGuest()
    host.up = false
    host.hangUp()
    await pass(600_000)
    expect(room.presence).toBe('unreachable')
    host.up = true
    host.answers.join = () => 'roomNotOpen'
    await pass(60_000)
    expect([room.presence, room.view.id]).toEqual(['notOpen', ROOM])
    host.answers.join = () => host.admit()
    await pass(3000)
    expect(room.presence).toBe('inside')
  })

  test('returns after a reload, but not after leaving', async () => {
    const { host } = await seatedGuest()
    const { room } = await reload()
    expect(room.mySeats).toEqual([0])
    expect(new Set(host.got('join').map(({ key }) => key)).size).toBe(1)
    void room.leave()
    expect((await reload()).room.presence).toBeNull()
  })

  test('returns with a visit that 1.0.0 stored', async () => {
    const frozen = readFileSync(new URL('frozen/visits-1.json', import.meta.url), 'utf8')
    localStorage.setItem('k-popoly.visits', frozen)
    const host = new FakeHost(OWN)
    await reload()
    expect(host.got('join')).toMatchObject([{ key: JSON.parse(frozen).visits[0].key, room: ROOM }])
  })

  test.each([
    ['removed', false, 'removed'],
    ['closed', false, 'closed'],
    ['asked', true, null],
  ])('does not come back after left: %s', async (reason, saved, problem) => {
    const { host, room } = await seatedGuest()
    host.send({ type: 'left', reason, saved })
    await pass(30_000)
    expect([room.problem, room.view, host.got('join').length]).toEqual([problem, null, 1])
  })

  test.each([
    ['roomNotOpen', 'gone'],
    ['wrongCode', 'removed'],
  ])('stops waiting at %s because %s, also after a reload', async (code, because) => {
    const { host, room } = await seatedGuest()
    host.answers.join = () => ({ code, because })
    host.send({ type: 'left', reason: 'closed', saved: true })
    await pass(30_000)
    expect([room.problem, room.view, host.got('join').length]).toEqual([because, null, 2])
    expect((await reload()).room.presence).toBeNull()
  })

  test('keeps its key where the browser blocks storage', async () => {
    vi.stubGlobal('localStorage', undefined)
    vi.stubGlobal('sessionStorage', undefined)
    const { host, room } = await seatedGuest()
    void room.leave()
    await joinLink({ host: OWN, code: CODE })
    await pass()
    const [first, second] = host.got('join')
    expect(second.key).toBe(first.key)
    // A write that succeeds clears what was held in memory, which the next test must not find.
    vi.stubGlobal('localStorage', newStorage())
    vi.stubGlobal('sessionStorage', newStorage())
    void room.leave()
  })

  test('knocks again when the host closes a game that is saved', async () => {
    const { host, room } = await seatedGuest()
    host.send({ type: 'left', reason: 'closed', saved: true })
    await pass()
    expect(room.presence).toBe('notOpen')
    await pass(3000)
    expect(room.presence).toBe('inside')
  })

  test('keeps the results on screen when the host closes a finished game', async () => {
    const { host, room } = await seatedGuest()
    host.send(roomMessage({ phase: 'over' }))
    host.send({ type: 'left', reason: 'closed', saved: false })
    await pass()
    expect([room.view.phase, room.problem]).toEqual(['over', null])
  })
})

describe('an owner whose host has restarted', () => {
  async function crashAfter(awayMs) {
    const host = new FakeHost(OWN)
    host.answers.createRoom = host.answers.resumeGame = () => host.admit({ hosting: true })
    host.answers.join = () => 'roomNotOpen'
    const save = { room: ROOM, access: 'open', boardName: '', players: [], round: 1, winners: null }
    const saves = [
      { ...save, file: 'latest', savedAt: 2 },
      { ...save, file: 'before-the-rematch', savedAt: 1 },
    ]
    host.answers.listSaves = () => host.send({ type: 'saves', saves, unreadable: [] })
    void (await openPage({ owner: 'secret' })).room.open({ type: 'createRoom', access: 'open' })
    await pass(3_600_000)
    vi.setSystemTime(Date.now() + awayMs)
    return { host, ...(await reload({ owner: 'secret' })) }
  }

  test('resumes the game of moments ago', async () => {
    const { host, room } = await crashAfter(30_000)
    expect([host.got('listSaves'), host.got('resumeGame')]).toMatchObject([[{ room: ROOM }], [{ file: 'latest' }]])
    expect(room.connected).toBe(true)
  })

  test('gets the start screen the next day', async () => {
    const { host, room } = await crashAfter(86_400_000)
    expect(host.got('resumeGame')).toEqual([])
    expect([room.presence, room.destination, room.problem]).toEqual([null, null, null])
  })
})

test('a seated phone that opens the room’s new link shows its old key, and is never drawn as a stranger', async () => {
  const { host } = await seatedGuest()
  const [{ key }] = host.got('join')
  const invite = { ...roomMessage().room.invite, code: codeWith('2346') }
  host.answers.join = (join) => host.admit({ invite, ...(join.key !== key && { players: [] }) })
  const { room } = await openPage({ tab: newStorage() })
  const seen = []
  room.onMessage((message) => message.type === 'room' && seen.push(message.room.players.length))
  await joinLink({ host: OWN, code: invite.code })
  await pass()
  expect([room.connected, room.mySeats, seen]).toEqual([true, [0], [2]])
  expect((await reload()).room.mySeats).toEqual([0])
  expect(host.got('join').at(-1)).toMatchObject({ key, code: invite.code })
})

test.each([
  [true, 'savedByYou'],
  [false, 'closedByYou'],
])('the owner’s other tab is told who closed the room (saved: %s)', async (saved, problem) => {
  const host = new FakeHost(OWN)
  host.answers.createRoom = () => host.admit({ hosting: true })
  const { room } = await openPage({ owner: 'secret' })
  void room.open({ type: 'createRoom', access: 'open' })
  await pass()
  host.send({ type: 'left', reason: 'closed', saved })
  await pass()
  expect(room.problem).toBe(problem)
})
