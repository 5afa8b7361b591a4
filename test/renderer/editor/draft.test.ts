import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { createPinia, setActivePinia } from 'pinia'
import { afterEach, expect, test, vi } from 'vitest'
import { checkBoard } from '../../../src/engine/board/check/check-board'
import { groupsOf } from '../../../src/engine/board/groups'
import { followsLayout, ROWS } from '../../../src/engine/board/layout'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { rewrite } from '../../../src/renderer/editor/cards/card-words'
import { draftOf, writtenBoard } from '../../../src/renderer/editor/draft/draft'
import { useDraft } from '../../../src/renderer/editor/draft/draft-store'
import { previewOf } from '../../../src/renderer/editor/draft/preview'
import { moveGroup, shiftCardTiles, sortByPrice, swapCardTiles } from '../../../src/renderer/editor/draft/rearrange'
import { anyBoard } from '../../engine/board/any-board'

const standard = () => draftOf(standardBoard(), 'en')
const groups = (tiles) => groupsOf({ tiles }).map(({ group }) => group)

/** The editor's store, as after loading the page with this in storage. */
function load(storage = new Map()) {
  vi.stubGlobal('localStorage', { getItem: (key) => storage.get(key), setItem: (key, json) => storage.set(key, json) })
  setActivePinia(createPinia())
  return useDraft()
}

afterEach(() => vi.unstubAllGlobals())

test('opening a board and saving it changes nothing, and the preview is that board', () => {
  fc.assert(
    fc.property(anyBoard, fc.constantFrom('da', 'en'), (board, language) => {
      const draft = draftOf(board, language)
      expect(checkBoard(writtenBoard(draft)).board).toEqual(board)
      expect(previewOf(draft)).toEqual(board)
    }),
    { seed: 6, numRuns: 40 },
  )
})

test('a moved group takes its price along, or only its name', () => {
  const { tiles } = standard()
  const first = (moved) =>
    groups(moved)
      .slice(0, 3)
      .map(({ name, price }) => `${name} ${price}`)
  expect(first(moveGroup(tiles, 2, 0, true))).toEqual(['ILLIT 60', 'KISS OF LIFE 70', 'BOYNEXTDOOR 85'])
  expect(first(moveGroup(tiles, 0, 2, false))).toEqual(['BOYNEXTDOOR 70', 'ILLIT 85', 'KISS OF LIFE 60'])
  expect(sortByPrice(moveGroup(tiles, 21, 0, false))).toEqual(tiles)
})

test.each(ROWS)('the card tiles of row $first to $last reach every place that the rules allow, and no other', (row) => {
  const reached = new Map([[JSON.stringify(standard().tiles), standard().tiles]])
  for (const tiles of reached.values()) {
    expect(followsLayout(tiles)).toBe(true)
    expect(groups(tiles)).toEqual(groups(standard().tiles))
    for (const next of [shiftCardTiles(tiles, row, 1), shiftCardTiles(tiles, row, -1), swapCardTiles(tiles, row)]) {
      if (next && !reached.has(JSON.stringify(next))) reached.set(JSON.stringify(next), next)
    }
  }
  expect(reached.size).toBe(2 * (row.last - row.first - row.cardGap))
})

test('rewriting a standard card drops the old translation, but never one of your own', () => {
  const [card] = standard().chance
  rewrite(card, 'chance', 'title', 'da', 'Flyv til Busan')
  expect(card.title).toEqual({ da: 'Flyv til Busan', en: '' })
  card.title.en = 'Fly to Busan'
  rewrite(card, 'chance', 'title', 'da', 'Flyv til Busan!')
  expect(card.title).toEqual({ da: 'Flyv til Busan!', en: 'Fly to Busan' })
})

test('typing in one field is one step to undo, and a new edit ends the redo', () => {
  const editor = load()
  editor.begin(standard())
  for (const name of ['M', 'Mi', 'Min']) editor.edit((draft) => (draft.name = name), 'name')
  editor.edit((draft) => (draft.tiles[1].price = '65'), 'price')
  editor.undo()
  expect([editor.draft.name, editor.draft.tiles[1].price]).toEqual(['Min', '60'])
  editor.undo()
  expect([editor.changed, editor.canUndo, editor.canRedo]).toEqual([false, false, true])
  editor.redo()
  editor.edit((draft) => (draft.name = 'Din'), 'name')
  expect(editor.canRedo).toBe(false)
  editor.undo()
  expect(editor.draft.name).toBe('Min')
})

test('a draft of format version 1 comes back with its problems and warnings', () => {
  const frozen = readFileSync(new URL('frozen/draft-v1.json', import.meta.url), 'utf8')
  const editor = load(new Map([['k-popoly.board-draft', frozen]]))
  expect([editor.open, editor.changed, editor.draft.name]).toEqual([true, true, 'Halvfærdig'])
  expect(editor.problems).toMatchObject([{ cause: 'fractional', path: ['tiles', 1, 'price'] }])
  expect(editor.warnings).toMatchObject([{ cause: 'priceNotRising', path: ['tiles', 33, 'price'] }])
})

test('a damaged draft opens the shelf', () => {
  expect(load(new Map([['k-popoly.board-draft', '{"version":1,"open":true']])).open).toBe(false)
})
