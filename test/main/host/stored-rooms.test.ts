import fs from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { PRESETS } from '../../../src/engine/house-rules'
import { readJournal } from '../../../src/main/host/storage/journal-reader'
import { DEFAULT_TIMING } from '../../../src/main/host/time/timing'
import { scratchFolder } from '../../support/host-process'
import { gathering, idAt, playUntil, simulatedHost } from './gathering'

const read = (path) => readJournal(fs.readFileSync(path), { history: true })
const movesMade =
  (count) =>
  ({ update }) =>
    update.moves >= count
const myBoard = (name) => ({ ...standardBoard(), id: 'mine', name })
const roomsIn = (host) => join(host.dataDir, 'rooms')

async function knock(host, room) {
  const phone = await host.connect('Ida')
  const answer = await phone.join({ room })
  return phone.last.refused?.because ?? answer
}

async function endGame({ owner }) {
  await owner.play(0, { type: 'resign' })
}

async function backInLobby(table) {
  await endGame(table)
  await table.owner.must({ type: 'backToLobby' })
}

describe('a lobby', () => {
  test.each([
    ['the first', { start: false }, () => {}],
    ['the one after a game', {}, backInLobby],
  ])('survives a crash: %s', async (_, options, lead) => {
    const table = await gathering({ ...options, bots: 0, access: 'private', rules: PRESETS.party, turnSeconds: 30 })
    await lead(table)
    const { host, room, Ida } = table
    await host.restart()
    await host.enter('owner', { room })
    expect((await host.enter('Ida', { room })).room).toEqual({ ...Ida.room, phase: 'lobby' })
  })

  test('is opened by only one of two hosts on one folder', async () => {
    const { host, room } = await gathering({ start: false })
    expect(await knock(await simulatedHost({ dataDir: host.dataDir }), room)).toBe('roomNotOpen')
  })

  test('plays its board as it was last saved, also after a game on the older copy', async () => {
    const table = await gathering({ start: false })
    const { host, owner, Ida } = table
    await owner.must({ type: 'saveBoard', board: myBoard('First') })
    await owner.must({ type: 'configure', board: 'mine' })
    for (const name of ['Edited in the lobby', 'Edited during a game']) {
      await owner.must({ type: 'saveBoard', board: myBoard(name) })
      if (owner.room.phase === 'playing') await backInLobby(table)
      expect(Ida.room.board.name).toBe(name)
      await owner.must({ type: 'start' })
      await host.settleDice()
      expect(Ida.game.board.name).toBe(name)
    }
  })

  test('that was stored in version 1 opens whole', async () => {
    const dataDir = scratchFolder()
    const frozen = fs.readFileSync(new URL('frozen/room-v1.json', import.meta.url), 'utf8')
    const { id, seats, settings } = JSON.parse(frozen)
    fs.mkdirSync(join(dataDir, 'rooms'))
    fs.writeFileSync(join(dataDir, 'rooms', `${id}.json`), frozen)
    const Ida = await (await simulatedHost({ dataDir })).enter('Ida', { room: id })
    expect(Ida.room).toMatchObject({
      rules: settings.rules,
      calmShows: false,
      players: seats.map(({ name }) => ({ name })),
    })
    expect(Ida.seats).toEqual([1])
    const rewritten = JSON.parse(fs.readFileSync(join(dataDir, 'rooms', `${id}.json`), 'utf8'))
    expect(rewritten).toEqual({ ...JSON.parse(frozen), settings: { ...settings, calmShows: false } })
  })
})

describe('a phone that comes back', () => {
  const close = ({ owner }) => owner.must({ type: 'closeRoom' })
  const crash = ({ host }) => host.restart()
  const deleteSave = ({ host, owner }) => owner.must({ type: 'deleteSave', file: basename(host.savePaths()[0]) })
  const loseRooms = ({ host }) => fs.rmSync(roomsIn(host), { recursive: true })
  const loseSave = ({ host }) => fs.rmSync(host.savePaths()[0])
  const nextDay = ({ host, room }) =>
    fs.utimesSync(join(roomsIn(host), `${room}.json`), 0, new Date(Date.now() - 86_400_000))

  test.each([
    ['the open save is deleted', 'gone', [deleteSave]],
    ['the closed save is deleted', 'gone', [close, deleteSave]],
    ['the save is deleted outside the app', 'gone', [close, loseSave]],
    ['the room is closed on the result', 'gone', [endGame, close]],
    ['the lobby is closed', 'gone', [backInLobby, close]],
    ['the lobby is lost', 'gone', [backInLobby, loseRooms, crash]],
    ['the lobby is from yesterday', 'gone', [backInLobby, nextDay, crash]],
    ['the game is left for later', 'roomNotOpen', [close, nextDay, crash]],
    ['only the save is left', 'roomNotOpen', [close, loseRooms]],
    ['the host crashes on the result', 'roomNotOpen', [endGame, crash]],
  ])('after %s hears %s', async (_, answer, steps) => {
    const table = await gathering()
    for (const step of steps) await step(table)
    expect(await knock(table.host, table.room)).toBe(answer)
  })

  test('makes the host look through the saves only when they have changed', async () => {
    const table = await gathering()
    const { host, room } = table
    await close(table)
    await knock(host, 'f'.repeat(16))
    const spies = [vi.spyOn(fs, 'readdirSync'), vi.spyOn(fs.promises, 'stat')]
    onTestFinished(() => void vi.restoreAllMocks())
    const looked = () => spies.map(({ mock }) => mock.calls.map(([path]) => path))
    expect([await knock(host, room), await knock(host, 'e'.repeat(16))]).toEqual(['roomNotOpen', 'gone'])
    expect(looked()).toEqual([[], [join(host.dataDir, 'saves')]])

    const other = await gathering()
    const [path] = other.host.savePaths()
    expect(await knock(host, other.room)).toBe('gone')
    fs.copyFileSync(path, join(host.dataDir, 'saves', basename(path)))
    expect(await knock(host, other.room)).toBe('roomNotOpen')
  })
})

test('an earlier game of a room that has been closed is only to look at, so its old code opens nothing', async () => {
  const table = await gathering({ access: 'private' })
  const { host, room, code, owner } = table
  await backInLobby(table)
  await owner.must({ type: 'closeRoom' })
  expect((await host.resume(room)).room).toMatchObject({ access: 'solo', phase: 'over' })
  expect(await (await host.connect('Ida')).join({ code })).toBe('wrongCode')
})

test.each(['rooms', 'saves'])('a handover holds when an older copy of the %s comes back', async (folder) => {
  const { host, room, owner, Ida } = await gathering()
  const [path, backup] = [join(host.dataDir, folder), scratchFolder()]
  fs.cpSync(path, backup, { recursive: true, filter: (file) => !file.endsWith('.claim') })
  Ida.drop()
  await (await host.enter('phone', { room })).must({ type: 'claimSeat', player: idAt(owner, 1) })
  await owner.must({ type: 'answerClaim', claim: owner.room.claims[0].id, grant: true })
  await host.restart()
  fs.cpSync(backup, path, { recursive: true })
  await host.resume(room)
  expect([(await host.enter('phone', { room })).seats, (await host.enter('Ida', { room })).seats]).toEqual([[1], []])
})

describe.each(['rooms', 'saves'])('when an older copy of the %s comes back', (folder) => {
  const giveAway = ({ owner }) => owner.must({ type: 'freeSeat', player: idAt(owner, 1) })
  const playFromHere = ({ owner, Ida }) => (Ida.drop(), owner.must({ type: 'claimSeat', player: idAt(owner, 1) }))
  const giveTo =
    (device) =>
    async ({ host, room, owner }) => {
      await (await host.enter(device, { room })).must({ type: 'claimSeat', player: idAt(owner, 1) })
      await owner.must({ type: 'answerClaim', claim: owner.room.claims[0].id, grant: true })
    }

  test.each([
    ['given away stays empty', [], [giveAway], []],
    ['given away stays with its new phone', [], [giveAway, giveTo('phone')], ['phone']],
    ['given back by the owner stays with its phone', [playFromHere], [giveTo('Ida')], ['Ida']],
  ])('a seat that was %s', async (_, before, after, holders) => {
    const table = await gathering()
    const { host, room } = table
    for (const step of before) await step(table)
    const [path, backup] = [join(host.dataDir, folder), scratchFolder()]
    fs.cpSync(path, backup, { recursive: true, filter: (file) => !file.endsWith('.claim') })
    for (const step of after) await step(table)
    await host.restart()
    fs.cpSync(backup, path, { recursive: true })
    const screens = [await host.resume(room), await host.enter('Ida', { room }), await host.enter('phone', { room })]
    expect(screens.filter(({ seats }) => seats.includes(1)).map(({ device }) => device)).toEqual(holders)
  })
})

test('guests in a lobby are told to come back when the game that it had just begun is continued', async () => {
  const { host, room, owner } = await gathering({ start: false })
  const path = join(roomsIn(host), `${room}.json`)
  const lobby = fs.readFileSync(path)
  await owner.must({ type: 'start' })
  await host.settleDice()
  await host.stop()
  fs.writeFileSync(path, lobby)
  await host.start()
  const Ida = await host.enter('Ida', { room })
  await host.resume(room)
  expect(Ida.last.left).toMatchObject({ reason: 'closed', saved: true })
  expect([await Ida.join({ room }), Ida.room.phase]).toEqual(['done', 'playing'])
})

describe('an open save', () => {
  const replace = (path, bytes) => (fs.writeFileSync(`${path}.sync`, bytes), fs.renameSync(`${path}.sync`, path))
  // Windows lets nothing be renamed over a file that is open.
  const canReplace = process.platform !== 'win32'
  const MISHAPS = [
    ...(canReplace ? [['is replaced by an older copy', replace]] : []),
    ['is written over by an older copy', fs.writeFileSync],
    ['is deleted', (path) => fs.rmSync(path)],
    ['loses its whole data folder', (path) => fs.rmSync(join(path, '../..'), { recursive: true })],
  ]
  const NEXT = [
    ['the next move', ({ host }) => playUntil(host, movesMade(46))],
    ['a moment', ({ host }) => host.time.pass(DEFAULT_TIMING.saveRetryMs + 500)],
    ['closing', ({ owner }) => owner.must({ type: 'closeRoom' })],
  ]

  test.each(MISHAPS.flatMap(([mishap, strike]) => NEXT.map(([next, go]) => [mishap, next, strike, go])))(
    'that %s is whole again after %s',
    async (_, __, strike, go) => {
      const table = await gathering()
      const { host, room, Ida } = table
      await playUntil(host, movesMade(5))
      const [path] = host.savePaths()
      const older = fs.readFileSync(path)
      await playUntil(host, movesMade(45))
      const whole = fs.readFileSync(path, 'utf8')
      strike(path, older)
      await go(table)
      expect(fs.readFileSync(path, 'utf8').startsWith(whole)).toBe(true)
      const { moves, state } = Ida.received.findLast(({ type }) => type === 'update')
      await host.restart()
      expect([(await host.resume(room)).update, host.savePaths()]).toMatchObject([{ moves, state }, [path]])
    },
  )

  test.runIf(canReplace)(
    'that is replaced by one with other moves is written again, and the other is kept beside it',
    async () => {
      const { host, owner } = await gathering()
      const other = await gathering()
      const [path] = host.savePaths()
      fs.copyFileSync(other.host.savePaths()[0], `${path}.sync`)
      fs.renameSync(`${path}.sync`, path)
      await playUntil(host, movesMade(1))
      expect(read(path).header.game.id).toBe(owner.game.id)
      expect(host.savePaths().map((each) => read(each).header.game.id)).toContain(other.owner.game.id)
    },
  )

  test('says who holds the seats, so that it opens without its room’s file', async () => {
    const { host, room, owner, Ida } = await gathering()
    Ida.drop()
    await owner.must({ type: 'claimSeat', player: idAt(owner, 1) })
    fs.rmSync(roomsIn(host), { recursive: true })
    await host.restart()
    expect((await host.resume(room)).seats).toEqual([0, 1])
  })
})

describe('versions', () => {
  test.each([{}, { sets: true }])('a save is written as version 4 under %j', async (rules) => {
    const { host } = await gathering({ rules })
    expect(fs.readFileSync(host.savePaths()[0], 'utf8')).toContain('"format":"k-popoly-save","version":4,')
  })

  test('the frozen save of version 2 opens whole, in mid-auction', async () => {
    const dataDir = scratchFolder()
    const frozen = new URL('frozen/save-v2.jsonl', import.meta.url)
    fs.cpSync(frozen, join(dataDir, 'saves', 'old.jsonl'))
    const { entry } = JSON.parse(fs.readFileSync(frozen, 'utf8').trim().split('\n').at(-1))
    const host = await simulatedHost({ dataDir })
    const { room } = read(frozen)
    const owner = await host.resume(room.id)
    expect(owner.update).toMatchObject({ moves: entry.move, state: entry.state })
    expect(await (await host.enter('Ida', { room: room.id })).play(1, { type: 'pass' })).toBe('done')
  })
})
