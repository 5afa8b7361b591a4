import fs from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { RequestQueue } from '../../../src/main/host/requests/request-queue'
import { readIndex } from '../../../src/main/host/storage/save-index'
import { matcherFor } from '../../../src/main/host/storage/save-search'
import { LIMITS } from '../../../src/protocol/limits'
import { writeSavedGame } from '../../support/late-game'
import { simulatedHost } from './gathering'
import { runningHost } from './running-host'
import { savePath, SHORT_GAME } from './saved-files'

const COUNT = 100

afterEach(() => vi.restoreAllMocks())

/** Finished games, one a day, and an unfinished one that is older than all of them. */
async function hostWithMany() {
  const host = await simulatedHost()
  const finished = savePath(host, writeSavedGame(host.dataDir, SHORT_GAME).file)
  const board = { ...standardBoard(), name: 'Sommerhus' }
  const open = writeSavedGame(host.dataDir, { seed: 'open', board, until: () => true })
  fs.renameSync(savePath(host, open.file), savePath(host, '000.jsonl'))
  for (let day = 0; day < COUNT; day++) {
    const path = savePath(host, `${String(day).padStart(3, '0')}.jsonl`)
    if (day > 0) fs.copyFileSync(finished, path)
    fs.utimesSync(path, 0, new Date(2026, 0, 1 + day))
  }
  fs.unlinkSync(finished)
  return host
}

async function find(host, more) {
  const owner = await host.connect('owner')
  await owner.must({ type: 'findSaves', limit: 3, ...more })
  const { saves, ...rest } = owner.last.foundSaves
  return { ...rest, files: saves.map(({ file }) => parseInt(file)) }
}

const indexOf = (host) => join(host.dataDir, 'saves.index')

test('the first answer has the newest, and says that there is more to look at', async () => {
  const host = await hostWithMany()
  expect(await find(host)).toMatchObject({ files: [99, 98, 97], total: COUNT, complete: false })
  expect(await find(host)).toMatchObject({ files: [0, 99, 98], matches: COUNT, complete: true })
  expect(await find(host, { search: { text: 'sommer' } })).toMatchObject({ files: [0], matches: 1, total: COUNT })
})

test('with an index the first answer is the right one, and no save is read', async () => {
  const host = await hostWithMany()
  await find(host)
  await host.restart({ crash: false })
  const read = vi.spyOn(fs.promises, 'readFile')
  expect(await find(host)).toMatchObject({ files: [0, 99, 98] })
  expect(await find(host)).toMatchObject({ matches: COUNT, complete: true })
  expect(read.mock.calls.map(([path]) => path)).toEqual([indexOf(host)])
})

const rewrite = (change) => (path) => fs.writeFileSync(path, change(fs.readFileSync(path, 'utf8')))

test.each([
  ['is out of date', () => {}],
  ['is lost', fs.unlinkSync],
  ['is cut off', (path) => fs.truncateSync(path, 20_000)],
  ['is rubbish', rewrite(() => '\0\n[]\n')],
  ['has been altered', rewrite((text) => text.replaceAll('Sommerhus', 'Vinterhus'))],
  ['has lost a line', rewrite((text) => text.split('\n').toSpliced(1, 1).join('\n'))],
  ['is from a newer app', rewrite((text) => text.replace('"version":1', '"version":2'))],
  ['cannot be written', (path) => (fs.unlinkSync(path), fs.mkdirSync(path))],
])('the list follows the folder when the index %s', async (_, strike) => {
  const host = await hostWithMany()
  await find(host)
  await host.stop()
  fs.renameSync(savePath(host, '099.jsonl'), savePath(host, '200.jsonl'))
  fs.writeFileSync(savePath(host, '098.jsonl'), 'chewed')
  strike(indexOf(host))
  await host.start()
  expect((await find(host)).files).not.toContain(98)
  const unreadable = [{ file: '098.jsonl', problem: 'damaged' }]
  expect(await find(host)).toMatchObject({ files: [0, 200, 97], matches: COUNT, unreadable, complete: true })
  expect((await find(host, { search: { text: 'sommerhus' } })).files).toEqual([0])
})

test('the frozen index is understood', async () => {
  const index = await readIndex(new URL('frozen/saves-v1.index', import.meta.url))
  expect([...index.values()].map((entry) => entry())).toMatchObject([{ packed: true, summary: { round: 3 } }])
})

test('a deleted game leaves the index too', async () => {
  const host = await hostWithMany()
  await find(host)
  const owner = await host.connect('owner')
  await owner.must({ type: 'deleteSave', file: '000.jsonl', list: false })
  expect([owner.last.saves, (await find(host)).files]).toEqual([undefined, [99, 98, 97]])
  expect(fs.readFileSync(indexOf(host), 'utf8')).not.toContain('Sommerhus')
})

test.each([
  ...['', 'søren', 'CHLOE, sør', '민지', 'girl', 'pigegrupper', 'maj', '7. maj 2026', '7/5', '07.05.26', '2026-05'].map(
    (text) => [text, true],
  ),
  ...['oscar', 'søren oscar', '미', 'ma', '5 maj', 'juni', '7/6', '2025', '.*', '('].map((text) => [text, false]),
])('a search for "%s" finds a game: %s', (text, isFound) => {
  const months = ['januar', 'februar', 'marts', 'april', 'maj', 'juni']
  const players = ['Søren', 'Chloé', '민지 💜'].map((name) => ({ name }))
  const save = { players, boardName: 'K-POPOLY Girl groups', savedAt: new Date(2026, 4, 7, 23).getTime() }
  expect(matcherFor({ text, months, boards: { girlGroups: 'Pigegrupper' } })(save)).toBe(isFound)
})

/** Holds up the reading of saves until the test lets go. */
function slowDisk() {
  const { readFile } = fs.promises
  let letGo
  const held = new Promise((resolve) => (letGo = resolve))
  const read = vi.spyOn(fs.promises, 'readFile').mockImplementation((path) => held.then(() => readFile(path)))
  return { letGo, reached: () => expect.poll(() => read.mock.calls.length, { timeout: 30_000 }).toBeGreaterThan(0) }
}

async function ownerOfOneSave() {
  const host = await runningHost({ tidyAfterMs: Infinity })
  return { host, owner: await host.owner(), ...writeSavedGame(host.dataDir, { until: () => true }) }
}

test('a connection’s requests are answered in order, while other connections do not wait', async () => {
  const { host, owner, file } = await ownerOfOneSave()
  const disk = slowDisk()
  const requests = [
    { type: 'resumeGame', file },
    { type: 'dance' },
    { type: 'configure', paused: true },
    { type: 'ping' },
  ]
  const answers = Promise.all(requests.map((request) => owner.request(request)))
  await disk.reached()
  const second = await host.owner()
  await second.must({ type: 'createRoom', access: 'solo' })
  const again = second.request({ type: 'resumeGame', file })
  disk.letGo()
  expect([await answers, await again]).toEqual([['done', 'badMessage', 'done', 'done'], 'done'])
  expect(owner.received.flatMap(({ id }) => id ?? [])).toEqual([1, 2, 3, 4, 5])
  expect(second.room.id).toBe(owner.room.id)
})

test('a heartbeat is answered during a long wait, and a connection that closes meanwhile holds no seat', async () => {
  const { host, owner, file, room } = await ownerOfOneSave()
  const disk = slowDisk()
  owner.send({ type: 'resumeGame', file })
  await disk.reached()
  vi.spyOn(RequestQueue.prototype, 'busyMs', 'get').mockReturnValue(5000)
  owner.send({ type: 'ping' })
  await owner.until(() => owner.last.pong)
  owner.close()
  const guest = await host.guest()
  disk.letGo()
  await expect.poll(() => guest.join({ room }), { timeout: 30_000 }).toBe('done')
  await guest.until(() => guest.room.players[0].away)
})

test('requests cannot pile up without end', async () => {
  const host = await simulatedHost()
  const owner = await host.connect('owner')
  for (let sent = 0; sent <= LIMITS.waitingRequests + 1; sent++) {
    host.core.dispatcher.onMessage(owner, JSON.stringify({ type: sent === 0 ? 'listSaves' : 'ping' }))
  }
  expect(owner.last.refused.code).toBe('tooFast')
})
