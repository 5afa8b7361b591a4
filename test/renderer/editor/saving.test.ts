// @vitest-environment happy-dom
import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, expect, test, vi } from 'vitest'
import { nextTick } from 'vue'
import { describeCause } from '../../../src/engine/board/check/describe-problem'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { useOwnHost } from '../../../src/renderer/game/session/own-host'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import { useNotices } from '../../../src/renderer/kit/ui/notices'
import { draftOf } from '../../../src/renderer/screens/editor/draft/draft'
import { useDraft } from '../../../src/renderer/screens/editor/draft/draft-store'
import { useSaving } from '../../../src/renderer/screens/editor/draft/saving'
import { asNewBoard, storeAsNew } from '../../../src/renderer/screens/editor/my-boards'
import { problemWording } from '../../../src/renderer/screens/editor/problem-wording'

const boardNamed = (name, id = 'mine') => ({ ...standardBoard(), id, name })
let host

beforeEach(() => {
  localStorage.clear()
  sessionStorage.clear()
  setActivePinia(createPinia())
  host = useOwnHost()
})

test.each([
  [['Top 22'], 'Top 22 (2)'],
  [['Top 22', 'Top'], 'Top 22 (2)'],
  [['Top 22 (2)', 'Top 22'], 'Top 22 (3)'],
  [['Top (22)'], 'Top (22) (2)'],
  [['W'.repeat(40)], `${'W'.repeat(34)} (2)`],
])('the first of %j is copied as %s', (names, copy) => {
  host.boards = names.map((name, at) => boardNamed(name, `board-${at}`))
  expect(asNewBoard(host.boards[0], names[0]).name).toBe(copy)
})

test('two copies that are asked for at once get a name each', async () => {
  host.boards = [boardNamed('Mine')]
  vi.spyOn(host, 'request').mockImplementation(async ({ board }) => {
    await nextTick()
    host.boards = [...host.boards, board]
    return null
  })
  await Promise.all([storeAsNew(host.boards[0], 'Mine'), storeAsNew(host.boards[0], 'Mine')])
  expect(host.boards.map(({ name }) => name)).toEqual(['Mine', 'Mine (2)', 'Mine (3)'])
})

test('a save that a hanging host stores late is shown as under way, and is no change from elsewhere', async () => {
  host.boards = [boardNamed('Mine')]
  const [editor, saving, show] = [useDraft(), useSaving(), vi.spyOn(useNotices(), 'show')]
  const request = vi.spyOn(host, 'request').mockResolvedValueOnce('offline').mockResolvedValue(null)
  editor.begin(draftOf(host.boards[0], 'en'))
  editor.edit((draft) => (draft.name = 'First'))
  const sent = editor.verdict.board
  const firstSave = saving.save(sent)
  expect(saving.underWay).toBe(true)
  await firstSave
  expect(saving.underWay).toBe(false)
  expect(show.mock.calls).toEqual([[i18n.global.t('editor.noAnswer'), 'error']])

  editor.edit((draft) => (draft.name = 'Second'))
  host.boards = [sent]
  await nextTick()
  await saving.save(editor.verdict.board)
  expect(saving.asking).toBe(false)
  expect(request.mock.calls.map(([{ board }]) => board.name)).toEqual(['First', 'Second'])
})

test('a problem is worded in the language of the screen', () => {
  i18n.global.locale.value = 'da'
  expect(describeCause({ cause: 'missing', path: ['price'] }, problemWording())).toBe('Prisen mangler.')
  i18n.global.locale.value = 'en'
})
