import { expect, test } from 'vitest'
import { commitmentTo } from '../../../src/engine/dice/stream'
import { Notebook } from '../../../src/renderer/game/fairness/notebook'
import { Observer } from '../../../src/renderer/game/fairness/observer'
import { loadPage } from './device'

const [OTHER, THIRD] = ['bb'.repeat(32), 'cc'.repeat(32)]
const open = { game: '0123456789abcdef', commitment: 'aa'.repeat(32), decks: 'dd'.repeat(32), pledges: null }
const closed = (...pledges) => ({ ...open, pledges })

function pledged() {
  const page = loadPage()
  return { ...page, pledge: page.observer.seeCeremony(open, true).pledge }
}

test('a device pledges one value a game, also after a reload, and a new one for the next game', () => {
  const { observer, storage, pledge } = pledged()
  expect(observer.seeCeremony(open, true)).toEqual({ type: 'pledge', game: open.game, pledge })
  expect(loadPage(storage).observer.seeCeremony(open, true).pledge).toBe(pledge)
  expect(observer.seeCeremony({ ...open, game: 'f'.repeat(16) }, true).pledge).not.toBe(pledge)
})

test('it reveals to the closed list that holds its pledge, and has stored the list by then', () => {
  const { storage, pledge } = pledged()
  const answer = loadPage(storage).observer.seeCeremony(closed(OTHER, pledge), true)
  expect(answer.type).toBe('reveal')
  expect(commitmentTo(answer.value)).toBe(pledge)
  expect(loadPage(storage).notebook.note(open.game).pledges).toEqual([OTHER, pledge])
})

test('it does not reveal to a list without its pledge', () => {
  expect(pledged().observer.seeCeremony(closed(OTHER), true)).toBeNull()
})

test('a watcher, and a device that comes after the list has closed, have nothing to say', () => {
  expect(loadPage().observer.seeCeremony(open, false)).toBeNull()
  expect(loadPage().observer.seeCeremony(closed(OTHER), true)).toBeNull()
})

test.each([
  ['a changed list', (pledge) => closed(THIRD, pledge)],
  ['a list that is opened again', () => open],
  ['a changed commitment', (pledge) => ({ ...closed(OTHER, pledge), commitment: THIRD })],
])('%s gets no answer and is remembered', (_what, second) => {
  const { observer, storage, pledge } = pledged()
  observer.seeCeremony(closed(OTHER, pledge), true)
  expect(loadPage(storage).observer.seeCeremony(second(pledge), true)).toBeNull()
  expect(loadPage(storage).notebook.note(open.game)).toMatchObject({ changed: true, commitment: open.commitment })
})

test('a second tab does not reveal the same value to another list', () => {
  const { observer, storage, pledge } = pledged()
  loadPage(storage).observer.seeCeremony(closed(OTHER, pledge), true)
  expect(observer.seeCeremony(closed(THIRD, pledge), true)).toBeNull()
})

test('a list that could not be stored does not let a reload reveal the value to another', () => {
  const { observer, storage, pledge } = pledged()
  storage.full = true
  expect(observer.seeCeremony(closed(OTHER, pledge), true).type).toBe('reveal')
  expect(loadPage(storage).observer.seeCeremony(closed(THIRD, pledge), true)).toBeNull()
})

test('a browser that blocks storage still takes part', () => {
  const blocked = () => {
    throw new Error('Access is denied')
  }
  const observer = new Observer(new Notebook(blocked))
  const { pledge } = observer.seeCeremony(open, true)
  expect(commitmentTo(observer.seeCeremony(closed(pledge), true).value)).toBe(pledge)
})
