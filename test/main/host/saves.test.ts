import fs from 'node:fs'
import { basename, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { readJournal, versionOf } from '../../../src/main/host/storage/journal-reader'
import { newKey, openTable, playOneMove } from '../../support/client'
import { scratchFolder, spawnHost } from '../../support/host-process'
import { isFinished, writeSavedGame } from '../../support/late-game'
import { rejoin, runningHost } from './running-host'

const read = (path) => readJournal(fs.readFileSync(path), { history: true })

async function playedGame(moves, timing) {
  const host = await runningHost(timing)
  const clients = await openTable(host.link, { access: 'private' })
  for (let move = 0; move < moves; move++) await playOneMove(clients)
  const [path] = host.savePaths()
  return { host, clients, path, file: basename(path) }
}

async function resume(dataDir, file) {
  const host = await runningHost({ dataDir })
  const owner = await host.owner()
  return { host, owner, answer: await owner.request({ type: 'resumeGame', file }) }
}

test('a move is in the file before anyone is told', async () => {
  const { clients, path } = await playedGame(0)
  const { send } = WebSocket.prototype
  const storedWhenSent = []
  const spy = vi.spyOn(WebSocket.prototype, 'send').mockImplementation(function (data, ...rest) {
    if (String(data).startsWith('{"type":"update"')) storedWhenSent.push(read(path).moves.length)
    return send.call(this, data, ...rest)
  })
  onTestFinished(() => spy.mockRestore())
  await playOneMove(clients)
  expect(storedWhenSent).toEqual([1, 1])
})

test('a resumed game is the same game, and its players return with their keys alone', async () => {
  const { host, clients, file } = await playedGame(25)
  const [, guest] = clients
  await host.close()
  const restarted = await runningHost({ dataDir: host.dataDir })
  expect(restarted.link.owner).toBe(host.link.owner)
  expect(await (await restarted.guest()).join({ room: guest.room.id })).toBe('roomNotOpen')
  const owner = await restarted.owner()
  await owner.must({ type: 'listSaves' })
  expect(owner.last.saves.saves).toMatchObject([{ file, room: guest.room.id, winners: null }])
  await owner.must({ type: 'resumeGame', file })
  const back = await rejoin(restarted, guest)
  const { state, prompt, moves } = guest.update
  expect([back.seats, back.game, back.update]).toMatchObject([[1], guest.game, { state, prompt, moves }])
  await playOneMove([owner, back])
  expect(read(restarted.savePaths()[0]).state).toEqual(back.update.state)
})

test('a save cut off at any byte opens at its last whole move', async () => {
  const { clients, path } = await playedGame(2)
  const updates = clients[0].received.filter(({ state }) => state)
  const states = [...new Map(updates.map(({ moves, state }) => [moves, state])).values()]
  const bytes = fs.readFileSync(path)
  const lineEnds = [...bytes.keys()].filter((at) => bytes[at] === 0x0a)
  for (let length = 0; length <= bytes.length; length++) {
    const wholeLines = lineEnds.filter((end) => end <= length).length
    const opened = readJournal(bytes.subarray(0, length), { history: false })
    expect(opened.state ?? opened).toEqual(states[wholeLines - 1] ?? 'damaged')
  }
})

test.each([1, 2, 300])('play goes on in a save that lost its last %i bytes', async (lost) => {
  const { host, clients, path, file } = await playedGame(6)
  await host.close()
  fs.truncateSync(path, fs.statSync(path).size - lost)
  const { host: again, owner } = await resume(host.dataDir, file)
  await playOneMove([owner, await rejoin(again, clients[1])])
  expect(read(path).moves).toHaveLength(lost === 1 ? 7 : 6)
  expect(read(path).state).toEqual(owner.update.state)
})

test('damaged and newer saves are named, left untouched, and hide no other', async () => {
  const { host, path, file } = await playedGame(6)
  const good = fs.readFileSync(path, 'utf8')
  const bad = {
    'digit.jsonl': good.replace('"pops":1500', '"pops":1501'),
    'empty.jsonl': '',
    'gap.jsonl': good.split('\n').toSpliced(3, 1).join('\n'),
    'middle.jsonl': good.replace('"move":3', '"move"\0\0'),
    'newer.jsonl': good.replace('"version":4', '"version":5'),
  }
  for (const [name, text] of Object.entries(bad)) fs.writeFileSync(join(host.dataDir, 'saves', name), text)
  fs.writeFileSync(join(host.dataDir, 'saves', 'windows.jsonl'), `\ufeff${good.replaceAll('\n', '\r\n')}`)
  const owner = await host.owner()
  await owner.must({ type: 'listSaves' })
  const { saves, unreadable } = owner.last.saves
  expect(saves.map((save) => save.file).sort()).toEqual([file, 'windows.jsonl'])
  for (const [name, text] of Object.entries(bad)) {
    const newer = name === 'newer.jsonl'
    expect(unreadable).toContainEqual({ file: name, problem: newer ? 'tooNew' : 'damaged' })
    expect(await owner.request({ type: 'resumeGame', file: name })).toBe(newer ? 'saveTooNew' : 'saveDamaged')
    expect(fs.readFileSync(join(host.dataDir, 'saves', name), 'utf8')).toBe(text)
  }
})

test('only a listed save can be opened or deleted', async () => {
  const { host, clients, file } = await playedGame(1)
  const [owner, guest] = clients
  for (const type of ['resumeGame', 'deleteSave']) {
    expect(await owner.request({ type, file: '../owner-secret' })).toBe('noSuchSave')
  }
  await owner.must({ type: 'deleteSave', file })
  expect(fs.readdirSync(join(host.dataDir, 'saves'))).toEqual([])
  expect(await guest.until(() => guest.last.left)).toMatchObject({ reason: 'closed', saved: false })
})

test('with a full disk play goes on under a warning, and saving catches up', async () => {
  const { clients, path } = await playedGame(2, { saveRetryMs: 20 })
  const [owner, guest] = clients
  const { writeSync } = fs
  const full = vi.spyOn(fs, 'writeSync').mockImplementation(() => {
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' })
  })
  onTestFinished(() => full.mockRestore())
  full.mockImplementationOnce((descriptor, bytes, offset, _, position) =>
    writeSync(descriptor, bytes, offset, 99, position),
  )
  for (let move = 0; move < 5; move++) await playOneMove(clients)
  expect([guest.room.savingFails, read(path).moves.length]).toEqual([true, 2])
  full.mockRestore()
  await owner.until(() => !owner.room.savingFails)
  expect(read(path)).toMatchObject({ moves: { length: 7 }, state: owner.update.state })
})

test('a game starts although the folder for saves cannot be made, and is saved once it can', async () => {
  const dataDir = scratchFolder()
  fs.writeFileSync(join(dataDir, 'saves'), '')
  const host = await runningHost({ dataDir, saveRetryMs: 20 })
  const clients = await openTable(host.link)
  await playOneMove(clients)
  expect(clients[0].room.savingFails).toBe(true)
  fs.rmSync(join(dataDir, 'saves'))
  await clients[0].until(({ room }) => !room.savingFails)
  expect(read(host.savePaths()[0]).moves).toHaveLength(1)
})

test("two instances never write one save, and a killed one's claim is void at once", async () => {
  const first = await spawnHost()
  onTestFinished(() => first.stop('SIGKILL'))
  await playOneMove(await openTable(first.link))
  const file = fs.readdirSync(join(first.dataDir, 'saves')).find((name) => name.endsWith('.jsonl'))
  const { owner, answer } = await resume(first.dataDir, file)
  expect([answer, await owner.request({ type: 'deleteSave', file })]).toEqual(['saveInUse', 'saveInUse'])
  await first.stop('SIGKILL')
  await owner.must({ type: 'resumeGame', file })
  expect(owner.update.moves).toBe(1)
})

test('an instance that was frozen until its claim was taken writes no more', async () => {
  const { host, clients, path, file } = await playedGame(1)
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 120_000)
  onTestFinished(() => now.mockRestore())
  expect((await resume(host.dataDir, file)).answer).toBe('done')
  await playOneMove(clients)
  expect([clients[0].room.savingFails, read(path).moves.length]).toEqual([true, 1])
})

test('an old finished game opens for the owner alone', async () => {
  const dataDir = scratchFolder()
  const { file, state } = writeSavedGame(dataDir, { seats: ['owner', newKey()], until: isFinished })
  fs.utimesSync(join(dataDir, 'saves', file), new Date(2026, 0), new Date(2026, 0))
  const { owner } = await resume(dataDir, file)
  expect([owner.room, owner.update]).toMatchObject([{ access: 'solo', phase: 'over' }, { state }])
})

test('the frozen save of version 1 opens whole and continues on its own board', async () => {
  const dataDir = scratchFolder()
  fs.cpSync(new URL('frozen/save-v1.jsonl', import.meta.url), join(dataDir, 'saves', 'old.jsonl'))
  const { host, owner } = await resume(dataDir, 'old.jsonl')
  const guest = await rejoin(host, { key: 'ab'.repeat(32), room: owner.room })
  const expected = JSON.parse(fs.readFileSync(new URL('frozen/save-v1.expected.json', import.meta.url), 'utf8'))
  expect(guest.game.board.tiles[1]).toMatchObject({ name: 'Rødgrød', price: 55 })
  expect(guest.game.board.tiles[1]).not.toEqual(standardBoard().tiles[1])
  expect(guest.update).toMatchObject({ moves: expected.moves, state: expected.state })
  await playOneMove([owner, guest])
  expect(guest.update.events).toMatchObject(expected.nextMove)
  const [path] = host.savePaths()
  expect([versionOf(fs.readFileSync(path)), read(path).moves.length]).toEqual([4, expected.moves + 1])
})

test('a stored board that cannot be read is named and never overwritten', async () => {
  const host = await runningHost()
  const newer = join(host.dataDir, 'boards', 'board-mine.json')
  fs.mkdirSync(join(host.dataDir, 'boards'))
  fs.writeFileSync(newer, '{"version":2}')
  const owner = await host.owner()
  for (const name of ['First', 'Second'])
    await owner.must({ type: 'saveBoard', board: { ...standardBoard(), id: 'mine', name } })
  expect(owner.last.boards).toMatchObject({
    boards: [{ name: 'Second' }],
    unreadable: [{ file: 'board-mine.json', problem: 'tooNew' }],
  })
  expect(fs.readFileSync(newer, 'utf8')).toBe('{"version":2}')
})
