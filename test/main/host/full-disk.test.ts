import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { DEFAULT_TIMING } from '../../../src/main/host/time/timing'
import { fillDisk, mendDisk } from '../../support/faulty-disk'
import { openTable, playOneMove } from '../../support/client'
import { scratchFolder, spawnHost } from '../../support/host-process'
import { gathering, idAt, playUntil, simulatedHost } from './gathering'
import { hallOf, rematch, scoresIn, win } from './league/evenings'
import { exportFrom, gameIn, importTo } from './saved-files'

const mayLog = /Could not save|Could not handle (importSave|deleteSave)|Could not pack/
const playTo = (host, moves) => playUntil(host, ({ update }) => update.moves >= moves)
const movesOn = (host) => host.savePaths().map((path) => gameIn(path).moves.length)

async function freeDisk(host) {
  mendDisk()
  for (let round = 0; round < 2; round++) {
    host.time.pass(DEFAULT_TIMING.saveRetryMs)
    await host.settled()
  }
}

describe('an import while the open game is ahead of its save', () => {
  async function behind() {
    const table = await gathering({ mayLog })
    await playTo(table.host, 4)
    fillDisk()
    await playTo(table.host, 10)
    return { ...table, exported: await exportFrom(table.owner, basename(table.host.savePaths()[0])) }
  }

  test('is compared with the open game', async () => {
    const { host, owner, Ida, exported } = await behind()
    await playTo(host, 20)
    expect([await importTo(owner, exported), Ida.room.phase, Ida.update.moves]).toEqual(['known', 'playing', 20])
    await freeDisk(host)
    expect(movesOn(host)).toEqual([20])
  })

  test('changes nothing when it is refused, and is taken once the disk has room', async () => {
    const { host, owner, Ida, exported } = await behind()
    mendDisk()
    const away = await simulatedHost()
    const guest = await away.connect('owner')
    await importTo(guest, exported)
    await guest.must({ type: 'resumeGame', file: guest.last.imported.file })
    for (const seat of [0, 1]) await guest.must({ type: 'claimSeat', player: idAt(guest, seat) })
    await playTo(away, 15)
    const later = await exportFrom(guest, guest.last.imported.file)

    fillDisk()
    expect([await importTo(owner, later), Ida.room.phase, Ida.update.moves]).toEqual(['diskError', 'playing', 10])
    await freeDisk(host)
    expect(movesOn(host)).toEqual([10])
    expect([await importTo(owner, later), movesOn(host)]).toEqual(['advanced', [15]])
  })
})

test.each([
  ['a rematch', ({ host, owner }) => rematch(host, owner)],
  ['the way back to the lobby', ({ owner }) => owner.must({ type: 'backToLobby' })],
  ['closing the room', ({ owner }) => owner.must({ type: 'closeRoom' })],
])('a game and its result outlast %s on a full disk', async (_, moveOn) => {
  const table = await gathering({ mayLog })
  const { host, owner } = table
  const [path] = host.savePaths()
  fillDisk()
  await win(host, 'Ida')
  await moveOn(table)
  expect([host.core.unwritten().games > 0, owner.room?.savingFails ?? true]).toEqual([true, true])

  await freeDisk(host)
  expect([host.core.unwritten(), owner.room?.savingFails ?? false]).toEqual([null, false])
  expect(fs.readdirSync(join(host.dataDir, 'league', 'games'))).toHaveLength(1)
  await host.restart()
  expect([gameIn(path).state.outcome.winners, scoresIn(await hallOf(host))]).toEqual([[1], ['Ida 1/1', 'owner 0/1']])
})

test('a closed game that never reached the disk is listed, exported, continued and deleted like any other', async () => {
  const host = await simulatedHost({ mayLog })
  fillDisk((path) => path.startsWith(host.dataDir))
  const { owner, room } = await host.gather()
  await playTo(host, 5)
  await owner.must({ type: 'configure', paused: true })
  await owner.must({ type: 'closeRoom' })
  await owner.must({ type: 'findSaves', limit: 5 })
  expect(owner.last.foundSaves).toMatchObject({ total: 1, saves: [{ room, unwritten: true }] })
  const [{ file }] = owner.last.foundSaves.saves
  const exported = await host.core.exportUnwritten(scratchFolder())
  expect([host.savePaths(), exported.map((path) => gameIn(path).moves.length)]).toEqual([[], [5]])

  await owner.must({ type: 'resumeGame', file })
  const Ida = await host.enter('Ida', { room })
  expect([Ida.seats, Ida.update.moves, Ida.room.paused]).toEqual([[1], 5, true])
  await owner.must({ type: 'deleteSave', file })
  await freeDisk(host)
  expect([host.savePaths(), host.core.unwritten()]).toEqual([[], null])
})

test('a deleted open save is written again where stat throws EPERM for it, as with Node 20 on Windows', async () => {
  const { host, owner } = await gathering()
  await playTo(host, 2)
  const [path] = host.savePaths()
  fs.unlinkSync(path)
  const { statSync } = fs
  const closed = vi.spyOn(fs, 'closeSync')
  vi.spyOn(fs, 'statSync').mockImplementation((asked, options) => {
    if (asked === path && closed.mock.calls.length === 0) throw Object.assign(new Error('EPERM'), { code: 'EPERM' })
    return statSync(asked, options)
  })
  onTestFinished(() => vi.restoreAllMocks())
  await playTo(host, 3)
  expect([owner.room.savingFails, movesOn(host)]).toEqual([false, [3]])
})

describe.skipIf(process.platform === 'win32')('the command line', () => {
  async function signalledWithUnsavedGame() {
    const dataDir = scratchFolder()
    const obstacle = join(dataDir, 'saves')
    fs.writeFileSync(obstacle, '')
    const { child, link } = await spawnHost({ dataDir })
    onTestFinished(() => child.kill('SIGKILL'))
    await playOneMove(await openTable(link))
    let said = ''
    child.stderr.on('data', (chunk) => (said += chunk))
    const exit = once(child, 'exit').then(([code]) => code)
    child.kill('SIGINT')
    await expect.poll(() => said, { timeout: 20_000 }).toContain('export the unsaved games')
    return { child, exit, obstacle, said: () => said }
  }

  const movesIn = (folder) => fs.readdirSync(folder).map((file) => gameIn(join(folder, file)).moves.length)

  test('asks at a signal, and exports to the first folder that works', async () => {
    const { child, exit, obstacle, said } = await signalledWithUnsavedGame()
    child.stdin.write(`${obstacle}\n`)
    await expect.poll(said, { timeout: 20_000 }).toContain('Try another folder')
    const folder = scratchFolder()
    child.stdin.write(`${folder}\n`)
    expect([await exit, movesIn(folder)]).toEqual([0, [1]])
  })

  test('stops by itself once the game is written', async () => {
    const { exit, obstacle } = await signalledWithUnsavedGame()
    fs.unlinkSync(obstacle)
    expect([await exit, movesIn(obstacle)]).toEqual([0, [1]])
  })

  test('gives the game up at a later signal', async () => {
    const { child, exit } = await signalledWithUnsavedGame()
    const pressing = setInterval(() => child.kill('SIGINT'), 400)
    expect(await exit.finally(() => clearInterval(pressing))).toBe(1)
  })

  test.runIf(process.platform === 'linux')(
    'keeps the old file when the system takes only a part of the new',
    async () => {
      const { child, link, dataDir } = await spawnHost()
      onTestFinished(() => child.kill('SIGKILL'))
      const [owner] = await openTable(link)
      const save = (name) => owner.request({ type: 'saveBoard', board: { ...standardBoard(), id: 'mine', name } })
      await save('Old')
      execFileSync('prlimit', [`--pid=${child.pid}`, '--fsize=1000'])
      expect(await save('New')).toBe('diskError')
      expect(JSON.parse(fs.readFileSync(join(dataDir, 'boards', 'board-mine.json'), 'utf8')).name).toBe('Old')
    },
  )
})
