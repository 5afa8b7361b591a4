import fs from 'node:fs'
import { basename } from 'node:path'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { proveGame } from '../../../src/engine/dice/proof'
import { PRESETS } from '../../../src/engine/house-rules'
import { encodeLine } from '../../../src/main/host/storage/journal-format'
import { readJournal } from '../../../src/main/host/storage/journal-reader'
import { packing } from '../../../src/main/host/storage/packed-format'
import { isWhollyPacked } from '../../../src/main/host/storage/save-file'
import { Saves } from '../../../src/main/host/storage/saves'
import { atOnce } from '../../../src/main/host/storage/slices'
import { deviceOf } from '../../../src/protocol/host-proof'
import { LIMITS } from '../../../src/protocol/limits'
import { FROZEN_RECORD } from '../../engine/record/fair-game'
import { fillDisk } from '../../support/faulty-disk'
import { scratchFolder } from '../../support/host-process'
import { writeSavedGame } from '../../support/late-game'
import { gathering, idAt, playUntil, simulatedHost } from './gathering'
import { runningHost } from './running-host'
import { diskError, exportFrom, gameIn, importTo, savePath, savesOf, SHORT_GAME } from './saved-files'

const frozen = (name) => fs.readFileSync(new URL(`frozen/${name}`, import.meta.url))
const EXPORTED = frozen('game-v3.kpopoly')

const playTo = (host, moves) => playUntil(host, ({ update }) => update.moves >= moves)
const exportOnly = (host, owner) => exportFrom(owner, basename(host.savePaths()[0]))
const movesOn = (host) => host.savePaths().map((path) => gameIn(path).moves.length)

afterEach(() => vi.restoreAllMocks())

async function otherHost(options) {
  const host = await simulatedHost(options)
  return { host, owner: await host.connect('owner') }
}

/** The owner plays every seat. */
async function continueAlone(owner) {
  await owner.must({ type: 'resumeGame', file: owner.last.imported.file })
  for (const { id } of owner.room.players) await owner.must({ type: 'claimSeat', player: id })
}

test('a game goes on at another host, where only that host’s leave opens a seat, and verifies at its end', async () => {
  const home = await gathering({ access: 'private', rules: { ...PRESETS.party, roundLimit: 6 } })
  await playTo(home.host, 12)
  const file = await exportOnly(home.host, home.owner)
  const [, ...blocks] = String(file).trim().split('\n')
  const content = file + blocks.map((line) => inflateRawSync(Buffer.from(JSON.parse(line).entry.deflated, 'base64')))
  const { header, room } = gameIn(home.host.savePaths()[0])
  expect(content).toContain(header.seed)
  for (const secret of [deviceOf(home.Ida.key), `"pin":"${room.pin}"`, room.id, '"device":"owner"']) {
    expect(content).not.toContain(secret)
  }

  const { host, owner } = await otherHost()
  expect(await importTo(owner, file)).toBe('added')
  await owner.must({ type: 'resumeGame', file: owner.last.imported.file })
  expect([owner.seats, owner.room.access, owner.update.state]).toEqual([[], 'private', home.owner.update.state])
  expect(await (await host.connect('Ida')).join({ room: owner.room.id, code: '' })).toBe('wrongCode')
  const Ida = await host.enter('Ida', { code: owner.room.invite.code })
  expect(Ida.seats).toEqual([])
  await Ida.must({ type: 'claimSeat', player: idAt(Ida, 1) })
  await owner.must({ type: 'answerClaim', claim: owner.room.claims[0].id, grant: true })
  await owner.must({ type: 'claimSeat', player: idAt(owner, 0) })
  await playTo(host, 20)

  await host.restart()
  const back = await host.resume(owner.room.id)
  expect((await host.enter('Ida', { room: owner.room.id })).seats).toEqual([1])
  await playUntil(host, ({ update }) => update.state.outcome)
  await back.must({ type: 'closeRoom' })
  const [path] = host.savePaths()
  const moves = gameIn(path).moves.map(({ events }) => events)
  expect(proveGame({ ...home.Ida.game, seed: header.seed, moves }).ok).toBe(true)
  expect(isWhollyPacked(fs.readFileSync(path))).toBe(true)
})

test('a solo game is the new owner’s to play, and a finished one keeps its date', async () => {
  const home = await otherHost()
  const solo = writeSavedGame(home.host.dataDir, { seed: 'solo', access: 'solo', until: () => true })
  const over = writeSavedGame(home.host.dataDir, SHORT_GAME)
  fs.utimesSync(savePath(home.host, over.file), 0, new Date(2026, 1, 2))
  const { owner } = await otherHost()
  for (const { file } of [solo, over]) {
    await importTo(owner, await exportFrom(home.owner, file))
    await owner.must({ type: 'resumeGame', file: owner.last.imported.file })
    expect([owner.room.access, owner.seats]).toEqual(['solo', [0]])
  }
  await owner.must({ type: 'listSaves' })
  expect(owner.last.saves.saves[1].savedAt).toBe(new Date(2026, 1, 2).getTime())
})

describe('a game that is already there', () => {
  async function playedOnElsewhere() {
    const home = await gathering()
    await playTo(home.host, 5)
    const early = await exportOnly(home.host, home.owner)
    const away = await otherHost()
    await importTo(away.owner, early)
    await continueAlone(away.owner)
    await playTo(away.host, 15)
    return { home, away, early, later: await exportOnly(away.host, away.owner) }
  }

  test('stays as it is if it has been played as far or further', async () => {
    const { away, early, later } = await playedOnElsewhere()
    const before = savesOf(away.host)
    expect([await importTo(away.owner, early), await importTo(away.owner, later)]).toEqual(['known', 'known'])
    expect(savesOf(away.host)).toEqual(before)
  })

  test('gets the new moves, also while open, and its phones get back in by themselves', async () => {
    const { home, away, later } = await playedOnElsewhere()
    expect([await importTo(home.owner, later), movesOn(home.host)]).toEqual(['advanced', [15]])
    expect(home.Ida.last.left).toMatchObject({ saved: true })
    await home.host.resume(home.room)
    await home.Ida.join({ room: home.room })
    expect([home.Ida.seats, home.Ida.update.state]).toEqual([[1], away.owner.update.state])
  })

  test('is kept beside the other if they have gone different ways', async () => {
    const { home, later } = await playedOnElsewhere()
    await home.owner.play(0, { type: 'resign' })
    expect([await importTo(home.owner, later), await importTo(home.owner, later)]).toEqual(['forked', 'known'])
    expect(movesOn(home.host).sort((a, b) => a - b)).toEqual([6, 15])
  })

  test('gets the new moves while it is closed, and can then be continued', async () => {
    const { home, later } = await playedOnElsewhere()
    await home.owner.must({ type: 'closeRoom' })
    expect([await importTo(home.owner, later), (await home.host.resume(home.room)).update.moves]).toEqual([
      'advanced',
      15,
    ])
  })

  test('is added anew if it is deleted while the two are compared', async () => {
    const { home, later } = await playedOnElsewhere()
    await home.owner.must({ type: 'closeRoom' })
    const { read } = Saves.prototype
    vi.spyOn(Saves.prototype, 'read').mockImplementationOnce(function (file) {
      return read.call(this, file).finally(() => fs.unlinkSync(savePath(home.host, file)))
    })
    expect([await importTo(home.owner, later), movesOn(home.host)]).toEqual(['added', [15]])
  })

  test('is left whole by a full disk', async () => {
    const { home, later } = await playedOnElsewhere()
    fillDisk()
    expect([await importTo(home.owner, later), movesOn(home.host)]).toEqual(['diskError', [5]])
    expect([home.Ida.room.phase, home.host.logged.splice(0).length]).toEqual(['playing', 1])
  })
})

describe('a wrong file changes nothing', () => {
  const altered = (change) => {
    const game = readJournal(EXPORTED, { history: true })
    change(game)
    return atOnce(packing(game, 0))
  }
  const bomb = (blocks, bytes) => {
    const deflated = deflateRawSync(Buffer.alloc(bytes, ' ')).toString('base64')
    const lines = Array.from({ length: blocks }, (_, block) => ({ block, deflated }))
    return [{ format: 'k-popoly-save', version: 3, blocks, savedAt: 0 }, ...lines].map(encodeLine).join('')
  }
  const withBlocks = (count, json) => {
    const deflated = deflateRawSync(json).toString('base64')
    const blocks = Array.from({ length: count }, (_, index) => encodeLine({ block: index + 1, deflated }))
    const label = encodeLine({ format: 'k-popoly-save', version: 3, blocks: count + 1, savedAt: 0 })
    return `${label}${String(EXPORTED).split('\n')[1]}\n${blocks.join('')}`
  }
  const rolls = ({ moves }) => moves.flatMap(({ events }) => events).find(({ type }) => type === 'diceRolled')

  test.each([
    ['an empty file', 'notASave', () => ''],
    ['a picture', 'notASave', () => Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff])],
    ['a record', 'saveIsRecord', () => fs.readFileSync(FROZEN_RECORD)],
    ['a newer version', 'saveTooNew', () => String(EXPORTED).replace('"version":3', '"version":5')],
    ['a newer rule', 'saveTooNew', () => altered(({ header }) => (header.game.rules.encore = true))],
    ['a file that is cut in its outline', 'saveDamaged', () => EXPORTED.subarray(0, 400)],
    ['a richer player', 'saveDamaged', () => altered(({ state }) => (state.players[0].pops += 1))],
    ['other dice', 'saveDamaged', () => altered((game) => (rolls(game).dice[0] = (rolls(game).dice[0] % 6) + 1))],
    ['another seed', 'saveDamaged', () => altered(({ header }) => (header.seed = 'a'.repeat(64)))],
    ['a missing player', 'saveDamaged', () => altered(({ header }) => header.game.players.pop())],
    ['an endless name', 'saveDamaged', () => altered(({ header }) => (header.game.players[0].name = 'x'.repeat(99)))],
    ['one block that swells', 'saveTooLarge', () => bomb(1, 20_000_000)],
    ['many blocks that swell', 'saveTooLarge', () => withBlocks(140, `[${' '.repeat(500_000)}]`)],
  ])('%s: %s', async (_, refusal, make) => {
    const { host, owner } = await otherHost()
    expect([await importTo(owner, make()), savesOf(host)]).toEqual([refusal, {}])
  })

  test('875,000 tiny moves are refused at the first', async () => {
    const { owner } = await otherHost()
    const tiny = { by: null, playedMs: 0, events: [{ type: 'turnStarted', seat: 0, round: 1 }] }
    const parse = vi.spyOn(JSON, 'parse')
    const refusal = await importTo(owner, withBlocks(175, JSON.stringify(Array(5000).fill(tiny))))
    const blocksRead = parse.mock.calls.filter(([text]) => String(text).startsWith('[{"by"')).length
    expect([refusal, blocksRead]).toEqual(['saveDamaged', 1])
  })

  test('a game with more moves than the limit is refused', async () => {
    const { host, owner } = await otherHost()
    vi.spyOn(LIMITS, 'importMoves', 'get').mockReturnValue(3)
    expect([await importTo(owner, EXPORTED), savesOf(host)]).toEqual(['saveTooLarge', {}])
  })

  test('too large, out of order or from a guest, it is refused at its first part', async () => {
    const { host, owner } = await otherHost()
    const part = { type: 'importSave', size: EXPORTED.length, offset: 0, data: EXPORTED.toString('base64', 0, 300) }
    expect(await owner.request({ ...part, size: LIMITS.importBytes + 1 })).toBe('saveTooLarge')
    expect(await owner.request({ ...part, size: 10 })).toBe('notNow')
    expect([await owner.request(part), await owner.request({ ...part, offset: 600 })]).toEqual(['done', 'notNow'])
    const guest = await host.connect('Ida')
    for (const request of [part, { type: 'exportSave', file: 'a.jsonl' }, { type: 'findSaves', limit: 1 }]) {
      expect(await guest.request(request)).toBe('notOwner')
    }
    expect(await owner.request({ type: 'exportSave', file: '../owner-secret' })).toBe('noSuchSave')
  })
})

test.each(['game-v3.kpopoly', 'save-v1.jsonl', 'save-v2.jsonl', 'save-v3.jsonl', 'game-v4.kpopoly', 'save-v4.jsonl'])(
  'the frozen %s is imported whole, without its devices',
  async (name) => {
    const { host, owner } = await otherHost()
    const { moves, state, room } = readJournal(frozen(name), { history: true })
    expect(await importTo(owner, frozen(name))).toBe('added')
    const here = gameIn(host.savePaths()[0])
    expect([here.moves, here.state]).toEqual([moves, state])
    expect(JSON.stringify([here.room, here.header.room])).not.toMatch(/[0-9a-f]{64}/)
    expect(here.room.id).not.toBe(room.id)
  },
)

test.each(['game-v4.kpopoly', 'save-v4.jsonl'])(
  'the frozen %s arrives paused, and marked as exported',
  async (name) => {
    const { host, owner } = await otherHost()
    await importTo(owner, frozen(name))
    expect(gameIn(host.savePaths()[0])).toMatchObject({ moves: { length: 6 }, room: { paused: true, exported: true } })
  },
)

test('a cut-off file is imported as far as it is whole and says so, and the whole file completes it', async () => {
  const { host, owner } = await otherHost()
  const { length } = readJournal(EXPORTED, { history: true }).moves
  expect(await importTo(owner, EXPORTED.subarray(0, -100))).toBe('added')
  const { missingMoves } = owner.last.imported
  expect([missingMoves > 0, movesOn(host)]).toEqual([true, [length - missingMoves]])
  expect([await importTo(owner, EXPORTED), movesOn(host)]).toEqual(['advanced', [length]])
})

test('an exported game that is put among the saves by hand gets a pin', async () => {
  const { host, owner } = await otherHost()
  fs.mkdirSync(savePath(host))
  fs.writeFileSync(savePath(host, 'mine.jsonl'), EXPORTED)
  await owner.must({ type: 'resumeGame', file: 'mine.jsonl' })
  expect(await (await host.connect('Ida')).join({ code: '' })).toBe('wrongCode')
  await host.enter('Ida', { code: owner.room.invite.code })
})

test('a game that a full disk has not taken can be exported', async () => {
  const { host, owner } = await gathering({ mayLog: /Could not save/ })
  vi.spyOn(fs, 'writeSync').mockImplementation(() => {
    throw diskError('ENOSPC')
  })
  await playTo(host, 4)
  expect([movesOn(host), readJournal(await exportOnly(host, owner), { history: true }).moves.length]).toEqual([[0], 4])
})

test('files of many parts go both ways over a socket, without tripping the rate limit', async () => {
  const dataDir = scratchFolder()
  const { file, state } = writeSavedGame(dataDir, { seats: ['owner', 'easy'], until: (_, move) => move === 20 })
  const padding = `${' '.repeat(LIMITS.filePartBytes)}\n`.repeat(3 * LIMITS.messagesPerSecond)
  const owner = await (await runningHost()).owner()
  expect(await importTo(owner, fs.readFileSync(savePath({ dataDir }, file)) + padding)).toBe('added')
  vi.spyOn(LIMITS, 'filePartBytes', 'get').mockReturnValue(1000)
  const exported = await exportFrom(owner, owner.last.imported.file)
  expect([owner.last.exported.offset > 0, readJournal(exported, { history: true }).state]).toEqual([true, state])
})

describe('what the owner has decided', () => {
  test('travels: a pause, and a take-out, which still verifies and keeps that player from the rematch', async () => {
    const home = await gathering({ people: ['owner', 'Ida', 'Bo'] })
    home.Ida.drop()
    await home.owner.must({ type: 'removePlayer', player: idAt(home.owner, 1) })
    await home.owner.must({ type: 'configure', paused: true })
    const { owner } = await otherHost()
    expect(await importTo(owner, await exportOnly(home.host, home.owner))).toBe('added')
    await owner.must({ type: 'resumeGame', file: owner.last.imported.file })
    expect(owner.room.standstill).toEqual({ reason: 'paused', seats: [] })
    const claim = (seat) => owner.request({ type: 'claimSeat', player: idAt(owner, seat) })
    expect([await claim(0), await claim(1), await claim(2)]).toEqual(['done', 'notPlaying', 'done'])

    await owner.play(2, { type: 'resign' })
    await owner.must({ type: 'history', game: owner.game.id, from: 0 })
    const { moves } = owner.last.history
    expect(moves[0]).toMatchObject([{ type: 'wentBankrupt', seat: 1, takenOut: true }])
    expect(proveGame({ ...owner.game, seed: owner.update.seed, moves }).ok).toBe(true)
    await owner.must({ type: 'rematch' })
    expect(owner.room.players.map(({ name }) => name)).toEqual(['owner', 'Bo'])
  })

  test('elsewhere lifts a pause at home', async () => {
    const home = await gathering()
    await home.owner.must({ type: 'configure', paused: true })
    const away = await otherHost()
    await importTo(away.owner, await exportOnly(home.host, home.owner))
    await continueAlone(away.owner)
    await away.owner.must({ type: 'configure', paused: false })
    await playTo(away.host, 2)
    expect(await importTo(home.owner, await exportOnly(away.host, away.owner))).toBe('advanced')
    expect((await home.host.resume(home.room)).room.paused).toBe(false)
  })

  test('elsewhere holds when the game comes home', async () => {
    const home = await gathering({ people: ['owner', 'Ida', 'Bo'] })
    const away = await otherHost()
    await importTo(away.owner, await exportOnly(home.host, home.owner))
    await away.owner.must({ type: 'resumeGame', file: away.owner.last.imported.file })
    await away.owner.must({ type: 'removePlayer', player: idAt(away.owner, 1) })
    await away.owner.must({ type: 'configure', paused: true })
    expect(await importTo(home.owner, await exportOnly(away.host, away.owner))).toBe('advanced')
    const owner = await home.host.resume(home.room)
    expect(owner.room.paused).toBe(true)
    expect(await owner.request({ type: 'claimSeat', player: idAt(owner, 1) })).toBe('notPlaying')
  })
})

describe('the export of an unfinished game', () => {
  test('is told to every screen at once, and to the room that imports it, but is no part of the rematch', async () => {
    const { host, owner, Ida, room } = await gathering()
    const tv = await host.enter('tv', { room })
    const told = () => [owner, Ida, tv].map((screen) => screen.room.exported)
    expect(told()).toEqual([false, false, false])
    const file = await exportOnly(host, await host.connect('owner'))
    expect(told()).toEqual([true, true, true])

    const other = await otherHost()
    await importTo(other.owner, file)
    await continueAlone(other.owner)
    await other.host.restart()
    expect((await other.host.resume(other.owner.room.id)).room.exported).toBe(true)

    await Ida.play(1, { type: 'resign' })
    await owner.must({ type: 'rematch' })
    await host.settleDice()
    expect([owner.room.phase, ...told()]).toEqual(['playing', false, false, false])
  })

  test('is told when the game is continued, if its room was closed and the host has crashed since', async () => {
    const { host, owner, room } = await gathering()
    await owner.must({ type: 'closeRoom' })
    await exportOnly(host, owner)
    await host.restart()
    await host.resume(room)
    expect((await host.enter('Ida', { room })).room.exported).toBe(true)
  })
})

test('the export of a finished game gives nothing away, and is not told', async () => {
  const { host, owner, Ida } = await gathering()
  await Ida.play(1, { type: 'resign' })
  await exportOnly(host, owner)
  expect(Ida.room.exported).toBe(false)
})

test('a game is imported although a stored name shows nothing', async () => {
  const home = await otherHost()
  const { file } = writeSavedGame(home.host.dataDir, { ...SHORT_GAME, names: ['\u2800', 'Bot'] })
  expect(await importTo((await otherHost()).owner, await exportFrom(home.owner, file))).toBe('added')
})
