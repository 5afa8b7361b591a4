import fs from 'node:fs'
import { basename, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { beforeEachChange } from '../../support/faulty-disk'
import { openTable, playOneMove } from '../../support/client'
import { runningHost } from './running-host'

/** Makes one file system call fail, until the test ends or the spy is restored. */
function failing(call, code) {
  const spy = vi.spyOn(fs, call).mockImplementation(() => {
    throw Object.assign(new Error(code), { code, syscall: call })
  })
  onTestFinished(() => spy.mockRestore())
  return spy
}

test('a save that cannot be synced as it closes can still be resumed', async () => {
  const host = await runningHost()
  const [owner] = await openTable(host.link)
  const full = failing('fdatasyncSync', 'ENOSPC')
  await owner.must({ type: 'closeRoom' })
  full.mockRestore()
  expect(await owner.request({ type: 'resumeGame', file: basename(host.savePaths()[0]) })).toBe('done')
})

test('the moves of a room that has closed by itself reach the disk when they can', async () => {
  const host = await runningHost({ emptyRoomMs: 1, saveRetryMs: 20 })
  const [owner] = await openTable(host.link, { access: 'solo', guests: 0, bots: 1 })
  const full = failing('writeSync', 'ENOSPC')
  await playOneMove([owner])
  owner.close()
  await new Promise((resolve) => setTimeout(resolve, 100))
  full.mockRestore()
  await expect.poll(() => fs.readdirSync(join(host.dataDir, 'saves')), { timeout: 30_000 }).toHaveLength(1)
  const back = await host.owner()
  await back.must({ type: 'resumeGame', file: basename(host.savePaths()[0]) })
  expect(back.update.moves).toBe(1)
})

test('a board is stored although a virus scanner holds the file for a moment, but not for ever', async () => {
  const host = await runningHost()
  const owner = await host.owner()
  const save = (name) => owner.request({ type: 'saveBoard', board: { ...standardBoard(), id: 'mine', name } })
  let refusals = Infinity
  beforeEachChange((call) => {
    if (call === 'renameSync' && refusals-- > 0) throw Object.assign(new Error(), { code: 'EPERM', syscall: 'rename' })
  })
  expect(await save('Never')).toBe('diskError')
  refusals = 2
  expect(await save('Stored')).toBe('done')
  await expect.poll(() => fs.readdirSync(join(host.dataDir, 'boards'))).toEqual(['board-mine.json'])
})

test('looking at a finished game does not draw in the players who wait for its rematch', async () => {
  const host = await runningHost()
  const [owner, guest] = await openTable(host.link)
  const [finished] = host.savePaths()
  const [room, first] = [owner.room.id, owner.game.id]
  await owner.play(0, { type: 'resign' })
  await owner.must({ type: 'rematch' })
  await owner.until(() => owner.update.game !== first)
  await owner.must({ type: 'closeRoom' })
  await owner.must({ type: 'resumeGame', file: basename(finished) })
  expect(await guest.join({ room })).toBe('roomNotOpen')
  await owner.must({ type: 'resumeGame', file: basename(host.savePaths().find((path) => path !== finished)) })
  expect(await guest.join({ room })).toBe('done')
})

test('a game that has just ended opens for its players, who may not have seen the result', async () => {
  const host = await runningHost()
  const [owner, guest] = await openTable(host.link)
  await owner.play(0, { type: 'resign' })
  const [finished] = host.savePaths()
  await owner.must({ type: 'closeRoom' })
  await openTable(host.link)
  await owner.must({ type: 'resumeGame', file: basename(finished) })
  expect(await guest.join({ room: guest.room.id })).toBe('done')
})
