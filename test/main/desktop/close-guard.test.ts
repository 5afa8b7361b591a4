import { EventEmitter } from 'node:events'
import { setImmediate as giveWay } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { askBeforeClosing } from '../../../src/main/desktop/close-guard'
import texts from '../../../src/main/desktop/texts/en.json'

const dialog = vi.hoisted(() => ({}))
vi.mock('electron', () => ({ app: { name: 'K-POPOLY' }, dialog }))

/** Closes a window outside any game. `presses` are the buttons that are chosen, and `folders` those that are picked. */
async function close(unwritten, presses = [], folders = []) {
  const seen = { questions: [], exported: [], closed: true }
  dialog.showMessageBox = async (_, { detail, buttons }) => {
    seen.questions.push([detail, buttons.length])
    return { response: buttons.indexOf(presses.shift()) }
  }
  dialog.showOpenDialog = async () => ({ filePaths: folders.splice(0, 1) })
  async function exportUnwritten(folder) {
    if (folder === 'full') throw new Error('ENOSPC')
    seen.exported.push(folder)
  }
  const window = Object.assign(new EventEmitter(), { isMinimized: () => false, destroy: () => (seen.closed = true) })
  askBeforeClosing(window, { texts, inGame: false, host: { unwritten: () => unwritten, exportUnwritten } })
  window.emit('close', { preventDefault: () => (seen.closed = false) })
  await giveWay()
  return seen
}

test('with all on the disk the window just closes', async () => {
  expect(await close(null)).toEqual({ questions: [], exported: [], closed: true })
})

test.each([
  [texts.keepOpen, false],
  [texts.closeUnsaved, true],
  [texts.exportAndClose, false],
])('with an unwritten game, "%s" and no folder closes the window: %s', async (button, closed) => {
  expect(await close({ games: 1 }, [button])).toEqual({ questions: [[texts.unsavedDetail, 3]], exported: [], closed })
})

test('an export that fails asks again, and one that works closes the window', async () => {
  expect(await close({ games: 1 }, [texts.exportAndClose, texts.exportAndClose], ['full', 'stick'])).toEqual({
    questions: [
      [texts.unsavedDetail, 3],
      [texts.exportFailed, 3],
    ],
    exported: ['stick'],
    closed: true,
  })
})

test('no export is offered when no game is among what is unwritten', async () => {
  expect((await close({ games: 0 }, [texts.keepOpen])).questions).toEqual([[texts.unsavedDetail, 2]])
})
