import { expect, test } from 'vitest'
import { comeBack, joinLink } from '../../../src/renderer/game/session/join'
import { newStorage } from '../../support/browser-storage'
import { CODE, codeWith, FakeHost, openPage, OWN, pass, ROOM } from './fake-world'

const NEW_ROOM = 'e'.repeat(16)
const NEW_CODE = codeWith('AAAA')

/** The world runs one page at a time, so a tab acts by being loaded. */
async function load(tab, code) {
  const { room } = await openPage({ tab })
  await (code ? joinLink({ host: OWN, code }) : comeBack())
  await pass(10_000)
  return room
}

/** One tab was in a game that is now put away, and another has since joined a new one. */
async function oldAndNewTab(oldAnswer) {
  const host = new FakeHost(OWN)
  const [oldTab, newTab] = [newStorage(), newStorage()]
  await load(oldTab, CODE)
  const invite = { code: NEW_CODE, link: '', address: '', reachable: true }
  host.answers.join = ({ code }) => (code === NEW_CODE ? host.admit({ id: NEW_ROOM, invite }) : oldAnswer)
  await load(newTab, NEW_CODE)
  return { host, oldTab, newTab }
}

test.each([
  ['waits for', 'roomNotOpen', 'notOpen'],
  ['gives up', { code: 'roomNotOpen', because: 'gone' }, null],
])('a tab that %s an old game draws no other tab away from a new one', async (_, answer, presence) => {
  const { host, oldTab, newTab } = await oldAndNewTab(answer)
  expect((await load(oldTab)).presence).toBe(presence)
  expect(host.got('join').at(-1).room).toBe(ROOM)
  expect((await load(newStorage())).view.id).toBe(NEW_ROOM)
  expect((await load(newTab)).view.id).toBe(NEW_ROOM)
})

test('two tabs in two open rooms each return to their own', async () => {
  const { host, oldTab, newTab } = await oldAndNewTab()
  const admitToNew = host.answers.join
  host.answers.join = (join) => (join.room === ROOM ? host.admit() : admitToNew(join))
  expect((await load(oldTab)).view.id).toBe(ROOM)
  expect((await load(newTab)).view.id).toBe(NEW_ROOM)
})

test('leaving in one of two tabs leaves the seat to the other', async () => {
  const host = new FakeHost(OWN)
  const [staying, leaving] = [newStorage(), newStorage()]
  await load(staying, CODE)
  void (await load(leaving, CODE)).leave()
  expect((await load(staying)).mySeats).toEqual([0])
  expect(new Set(host.got('join').map(({ key }) => key)).size).toBe(1)
  expect((await load(leaving)).presence).toBeNull()
})
