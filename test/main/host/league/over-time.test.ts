import fs from 'node:fs'
import { basename, join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { TOKENS } from '../../../../src/protocol/room-view'
import { gathering, idAt, playUntil, simulatedHost } from '../gathering'
import { exportFrom, importTo } from '../saved-files'
import { finishedSave, hallOf, rematch, scoresIn, tonightAt, win } from './evenings'

const HOUR = 3_600_000
const WON_BY_IDA = ['Ida 1/1', 'owner 0/1']

afterEach(() => vi.useRealTimers())

describe('a counted ending stays', () => {
  /** Ida wins a minute after the copy was made. */
  async function endedAfterCopy() {
    const { host, owner } = await gathering()
    const [path] = host.savePaths()
    const [copy, exported] = [fs.readFileSync(path), await exportFrom(owner, basename(path))]
    await playUntil(host, ({ update }) => update.moves === 2)
    host.time.pass(60_000)
    await win(host, 'Ida')
    await owner.must({ type: 'closeRoom' })
    return { host, owner, path, copy, exported }
  }

  async function giveUpForIda(host, owner, file) {
    await owner.must({ type: 'resumeGame', file })
    for (const { id, mine } of owner.room.players) if (!mine) await owner.must({ type: 'claimSeat', player: id })
    await win(host, 'owner')
    expect(owner.update.state.outcome.winners).toEqual([0])
    await host.restart()
  }

  test.each([
    ['beside the save', (path) => path.replace('.jsonl', ' (conflict).jsonl')],
    ['over the save', (path) => path],
  ])('when a sync tool puts an older copy %s', async (_, placeOf) => {
    const { host, owner, path, copy } = await endedAfterCopy()
    fs.writeFileSync(placeOf(path), copy)
    await giveUpForIda(host, owner, basename(placeOf(path)))
    expect(scoresIn(await hallOf(host))).toEqual(WON_BY_IDA)
  })

  test('when an earlier export is imported and ends otherwise', async () => {
    const { host, owner, path, exported } = await endedAfterCopy()
    await owner.must({ type: 'deleteSave', file: basename(path) })
    await importTo(owner, exported)
    await giveUpForIda(host, owner, owner.last.imported.file)
    expect(scoresIn(await hallOf(host))).toEqual(WON_BY_IDA)
  })
})

test('after a game with the clock a year ahead, later games have their true time and the evening ends', async () => {
  const { host, owner } = await gathering()
  const now = Date.now()
  vi.setSystemTime(now + 365 * 24 * HOUR)
  await win(host, 'owner')
  vi.setSystemTime(now)
  await owner.must({ type: 'removePerson', name: 'Ida' })
  await rematch(host, owner)
  await win(host, 'Ida')
  expect([await tonightAt(owner), owner.last.league.endedAt]).toEqual([{ games: 1, owner: 0, Ida: 1 }, now])
  expect(scoresIn(await hallOf(host))).toEqual(['Ida 1/1', 'owner 1/2'])
  vi.setSystemTime(now + 7 * HOUR)
  expect(await tonightAt(owner)).toEqual({ games: 0, owner: 0, Ida: 0 })
})

test('a rename and a removal hold when the results are lost and the saves have new dates', async () => {
  const host = await simulatedHost()
  const owner = await host.connect('owner')
  for (const seed of ['one', 'two']) finishedSave(host.dataDir, seed)
  await hallOf(host)
  await owner.must({ type: 'renamePerson', name: 'Freja', to: 'Mor', follow: false })
  await owner.must({ type: 'removePerson', name: 'Oscar' })
  finishedSave(host.dataDir, 'three')
  vi.setSystemTime(Date.now() + HOUR)
  for (const path of host.savePaths()) fs.utimesSync(path, new Date(), new Date())
  const before = scoresIn(await hallOf(host))
  expect(before.toSorted().join()).toMatch(/^Freja .\/1,Mor .\/2,Oscar .\/1$/)

  const games = join(host.dataDir, 'league', 'games')
  for (const file of fs.readdirSync(games)) fs.writeFileSync(join(games, file), 'damaged')
  await host.restart()
  expect(scoresIn(await hallOf(host))).toEqual(before)
})

test('a merge and a removal are listed, and can be undone for good in any order', async () => {
  const { host, owner, Ida } = await gathering({ people: ['owner', 'Ida', 'Bo'] })
  await win(host, 'Ida')
  const { people } = await hallOf(host)
  await owner.must({ type: 'renamePerson', name: 'ida', to: 'Bo', follow: true })
  await owner.must({ type: 'removePerson', name: 'owner' })
  const { changes } = owner.last.hall
  expect(changes).toMatchObject([
    { kind: 'removed', name: 'owner' },
    { kind: 'merged', name: 'Ida', to: 'Bo' },
  ])
  const undo = (screen, { id }) => screen.request({ type: 'undoChange', change: id })
  expect([await undo(Ida, changes[1]), await undo(owner, changes[1])]).toEqual(['notOwner', 'done'])
  expect(scoresIn(owner.last.hall)).toEqual(['Ida 1/1', 'Bo 0/1'])
  expect([await undo(owner, changes[0]), await undo(owner, changes[0])]).toEqual(['done', 'stale'])
  await host.restart()
  expect(await hallOf(host)).toMatchObject({ people, changes: [] })
})

test('an earlier game opens with the best guesser and the turned cards of its night', async () => {
  const { host, owner, Ida, code } = await gathering()
  const [path] = host.savePaths()
  const watcher = await host.enter('watcher', { code })
  await watcher.must({ type: 'followCrowd' })
  await watcher.must({ type: 'nameFan', name: 'Mormor' })
  const guessers = [watcher, Ida, owner]
  for (const [index, guess] of ['low', 'seven', 'high'].entries()) {
    await guessers[index].must({ type: 'guess', game: Ida.game.id, roll: 0, guess })
  }
  await playUntil(host, ({ update }) => update.state.rolls === 1)
  await win(host, 'Ida')
  const [{ id, name, token, seat, points }] = watcher.last.crowd.guessers
  await Ida.must({ type: 'turnCard', player: idAt(Ida, 1) })
  await rematch(host, owner)
  await host.restart()

  const later = await host.connect('owner')
  await later.must({ type: 'resumeGame', file: basename(path) })
  await later.must({ type: 'showLeague' })
  expect(later.last.league).toMatchObject({
    bestGuessers: [{ id, name, token, seat, points }],
    fans: [{ card: { turned: false } }, { card: { turned: true } }],
  })
})

test.each([
  ['a removal of the new name', { type: 'removePerson', name: 'mor' }],
  ['a merge into the new name', { type: 'renamePerson', name: 'owner', to: 'Mor', follow: true }],
  ['a rename to the old name', { type: 'renamePerson', name: 'owner', to: 'Ida', follow: false }],
])('a rename is undone only after %s is', async (_, later) => {
  const { host, owner } = await gathering()
  await win(host, 'Ida')
  await owner.must({ type: 'renamePerson', name: 'Ida', to: 'Mor', follow: true })
  await owner.must(later)
  const [second, first] = owner.last.hall.changes
  const undo = ({ id }) => owner.request({ type: 'undoChange', change: id })
  expect([first.isBuiltOn, second.isBuiltOn]).toEqual([true, false])
  expect([await undo(first), await undo(second), await undo(first)]).toEqual(['notNow', 'done', 'done'])
  expect(scoresIn(owner.last.hall)).toEqual(WON_BY_IDA)
})

test('results of version 1 count in the lobby of their evening, for the seats that played them alone', async () => {
  const { host, owner, room } = await gathering({ people: ['owner', 'Ida', 'Bo'] })
  await win(host, 'Ida')
  await owner.must({ type: 'rematch', rotate: false })
  await host.settleDice()
  await win(host, 'Bo')
  await owner.must({ type: 'backToLobby' })
  await owner.must({ type: 'removePlayer', player: idAt(owner, 2) })
  await host.stop()
  const games = join(host.dataDir, 'league', 'games')
  const addedLater = ['order', 'ending', 'bestGuessers', 'player', 'turned']
  for (const path of fs.readdirSync(games).map((file) => join(games, file))) {
    const first = JSON.parse(fs.readFileSync(path, 'utf8'), (key, value) =>
      addedLater.includes(key) ? undefined : value,
    )
    fs.writeFileSync(path, JSON.stringify({ ...first, version: 1 }))
  }
  await host.start()
  const stranger = await host.enter('stranger', { room })
  await stranger.must({ type: 'sit', name: 'Bo', token: TOKENS[2] })
  expect(await tonightAt(stranger)).toEqual({ games: 2, owner: 0, Ida: 1, Bo: 0 })
})
