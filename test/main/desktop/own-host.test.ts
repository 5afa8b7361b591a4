import { expect, test, vi } from 'vitest'
import { startOwnHost } from '../../../src/main/desktop/own-host'

const blockers = vi.hoisted(() => new Set())
vi.mock('electron', () => ({
  powerSaveBlocker: { start: () => blockers.add(blockers.size).size - 1, stop: (id) => blockers.delete(id) },
}))
vi.mock('../../../src/main/host/host', () => ({ startHost: (options) => options }))

test('the computer is kept awake for as long as it hosts', async () => {
  const state = { hosting: false }
  const { onHostingChange } = await startOwnHost({}, '', state, vi.fn())
  expect(blockers.size).toBe(0)
  onHostingChange(true)
  onHostingChange(true)
  expect([blockers.size, state.hosting]).toEqual([1, true])
  onHostingChange(false)
  expect([blockers.size, state.hosting]).toEqual([0, false])
})
