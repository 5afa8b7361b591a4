import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { EntryFolder } from '../../../../src/main/host/league/entry-folder'
import { AMENDMENT_FORMAT, SUMMARY_FORMAT } from '../../../../src/main/host/league/league-formats'
import { DEFAULT_TIMING } from '../../../../src/main/host/time/timing'
import { fillDisk, mendDisk } from '../../../support/faulty-disk'
import { scratchFolder } from '../../../support/host-process'
import { gathering, simulatedHost } from '../gathering'
import { finishedSave, hallOf, rematch, scoresIn, win } from './evenings'

const FROZEN = join(import.meta.dirname, 'frozen')
const summariesOf = ({ dataDir }) => join(dataDir, 'league', 'games')

test('a game counts once through a crash, a second look, a copy of its save and the deletion of both', async () => {
  const { host, room } = await gathering()
  await win(host, 'Ida')
  await host.restart()
  const owner = await host.resume(room)
  await owner.must({ type: 'closeRoom' })
  const [path] = host.savePaths()
  cpSync(path, path.replace('.jsonl', ' (copy).jsonl'))
  expect(scoresIn(await hallOf(host))).toEqual(['Ida 1/1', 'owner 0/1'])

  await owner.must({ type: 'listSaves' })
  for (const { file } of owner.last.saves.saves) await owner.must({ type: 'deleteSave', file })
  await host.restart()
  expect([host.savePaths(), scoresIn(await hallOf(host))]).toEqual([[], ['Ida 1/1', 'owner 0/1']])
})

test('a crash between the last move and its summary loses nothing', async () => {
  const { host } = await gathering()
  await win(host, 'Ida')
  rmSync(summariesOf(host), { recursive: true })
  await host.restart()
  expect(scoresIn(await hallOf(host))).toEqual(['Ida 1/1', 'owner 0/1'])
})

test('a game that lost its last move in a power cut counts once, as it ends the second time', async () => {
  const { host, room } = await gathering()
  const before = scratchFolder()
  cpSync(host.dataDir, before, { recursive: true, filter: (path) => !path.endsWith('.claim') })
  await win(host, 'Ida')
  await host.stop()
  cpSync(before, host.dataDir, { recursive: true })
  await host.start()
  await host.resume(room)
  await host.enter('Ida', { room })
  await win(host, 'owner')
  await host.restart()
  expect(scoresIn(await hallOf(host))).toEqual(['owner 1/1', 'Ida 0/1'])
})

test('finished saves that it has not met are counted unasked, and an unfinished one is not', async () => {
  const host = await simulatedHost()
  for (const seed of ['one', 'two']) finishedSave(host.dataDir, seed)
  finishedSave(host.dataDir, 'three', { stopShort: true })
  host.time.pass(DEFAULT_TIMING.tidyAfterMs)
  await host.settled()
  expect(readdirSync(summariesOf(host))).toHaveLength(2)
  expect(await hallOf(host)).toMatchObject({ games: 2, counting: false, people: [{ games: 2 }, { games: 2 }] })
})

test('a save that was never counted is counted as it is deleted, and stays if that cannot be written', async () => {
  const host = await simulatedHost({ mayLog: /deleteSave|Could not save/ })
  const { file } = finishedSave(host.dataDir)
  const owner = await host.connect('owner')
  writeFileSync(join(host.dataDir, 'league'), 'in the way')
  expect(await owner.request({ type: 'deleteSave', file })).toBe('diskError')
  expect(host.savePaths()).toHaveLength(1)

  rmSync(join(host.dataDir, 'league'))
  await owner.must({ type: 'deleteSave', file })
  await host.restart()
  expect([host.savePaths(), (await hallOf(host)).games]).toEqual([[], 1])
})

test('a counted game can be deleted to make room while another’s summary waits for the disk', async () => {
  const { host, owner } = await gathering({ mayLog: /Could not save/ })
  const { file } = finishedSave(host.dataDir)
  await hallOf(host)
  fillDisk((path) => path.startsWith(summariesOf(host)))
  await win(host, 'Ida')
  await owner.must({ type: 'deleteSave', file })
  await expect.poll(() => readdirSync(summariesOf(host))).toHaveLength(1)

  mendDisk()
  await host.stop()
  expect(readdirSync(summariesOf(host))).toHaveLength(2)
})

test('an exported game counts once on each computer, however often it is imported', async () => {
  const [here, there] = [await simulatedHost(), await simulatedHost()]
  const owner = await here.connect('owner')
  await owner.must({ type: 'exportSave', ...finishedSave(here.dataDir) })
  const parts = owner.received.filter(({ type }) => type === 'exported')
  for (const host of [there, there, here]) {
    const importer = await host.connect('owner')
    for (const { size, offset, data } of parts) await importer.must({ type: 'importSave', size, offset, data })
    expect(readdirSync(summariesOf(host))).toHaveLength(1)
    await importer.must({ type: 'deleteSave', file: importer.last.imported.file })
    expect((await hallOf(host)).games).toBe(1)
  }
})

test.each([
  ['damaged', (text) => text.slice(0, 100)],
  ['tooNew', (text) => text.replace('"version":2', '"version":3')],
])('a summary that is %s is left alone and named, and its save makes up for it', async (problem, alter) => {
  const { host, owner } = await gathering()
  const file = `${owner.game.id}.json`
  await win(host, 'Ida')
  await rematch(host, owner)
  await win(host, 'Ida')
  const path = join(summariesOf(host), file)
  const altered = alter(readFileSync(path, 'utf8'))
  writeFileSync(path, altered)
  for (let starts = 0; starts < 2; starts++) {
    await host.restart()
    const hall = await hallOf(host)
    expect([scoresIn(hall), hall.unreadable]).toEqual([['Ida 2/2', 'owner 0/2'], [{ file, problem }]])
  }
  expect([readFileSync(path, 'utf8'), readdirSync(summariesOf(host)).length]).toEqual([altered, 3])
})

test('a rename, a merge and a removal outlast the host and a recount, also when the clock is set back', async () => {
  const { host, owner } = await gathering({ people: ['owner', 'Ida', 'Bo'] })
  await win(host, 'Ida')
  vi.setSystemTime(Date.now() - 60_000)
  onTestFinished(() => vi.useRealTimers())
  await owner.must({ type: 'renamePerson', name: 'IDA', to: '  Ida   Marie ', follow: true })
  await owner.must({ type: 'removePerson', name: 'bo' })
  expect(scoresIn(owner.last.hall)).toEqual(['Ida Marie 1/1', 'owner 0/1'])
  await rematch(host, owner)
  await win(host, 'Bo')
  await host.restart()
  expect(scoresIn(await hallOf(host))).toEqual(['Bo 1/1', 'Ida Marie 1/2', 'owner 0/2'])

  await (await host.connect('owner')).must({ type: 'renamePerson', name: 'Bo', to: 'ida marie', follow: false })
  await host.restart()
  expect(scoresIn(await hallOf(host))).toEqual(['ida marie 2/2', 'owner 0/2'])
})

test('a change with a bad name is refused, and stores nothing', async () => {
  const { host, owner } = await gathering()
  await win(host, 'Ida')
  const rename = (name, to) => owner.request({ type: 'renamePerson', name, to, follow: true })
  expect([await rename('Liv', 'Bo'), await rename('Ida', ' '), await rename('Ida', 'a'.repeat(21))]).toEqual([
    'noSuchPlayer',
    'nameEmpty',
    'nameTooLong',
  ])
  expect(existsSync(join(host.dataDir, 'league', 'amendments'))).toBe(false)
})

test('version 1 of a summary and of an amendment opens', async () => {
  const host = await simulatedHost()
  cpSync(join(FROZEN, 'result-v1.json'), join(summariesOf(host), 'sample.json'))
  cpSync(join(FROZEN, 'amendment-v1.json'), join(host.dataDir, 'league', 'amendments', 'sample.json'))
  const { people, unreadable } = await hallOf(host)
  expect({ people, unreadable }).toEqual(JSON.parse(readFileSync(join(FROZEN, 'hall-v1.expected.json'), 'utf8')))
})

test.each([
  ['result', 2, SUMMARY_FORMAT],
  ['amendment', 2, AMENDMENT_FORMAT],
])('a stored %s of version %i opens whole', async (name, number, kind) => {
  const folder = scratchFolder()
  cpSync(join(FROZEN, `${name}-v${number}.json`), join(folder, 'sample.json'))
  const stored = new EntryFolder(folder, kind)
  await stored.readNewFiles()
  const { format, version, ...entry } = JSON.parse(readFileSync(join(folder, 'sample.json'), 'utf8'))
  expect([format, version, stored.entries]).toEqual([kind.name, number, [entry]])
})
