import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { createPinia, setActivePinia } from 'pinia'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { checkBoard } from '../../../src/engine/board/check/check-board'
import { groupsOf } from '../../../src/engine/board/groups'
import { followsLayout, ROWS } from '../../../src/engine/board/layout'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { leftBehind, rewrite } from '../../../src/renderer/screens/editor/cards/card-words'
import { checkDraft, draftOf, writtenBoard } from '../../../src/renderer/screens/editor/draft/draft'
import { useDraft } from '../../../src/renderer/screens/editor/draft/draft-store'
import { previewOf } from '../../../src/renderer/screens/editor/draft/preview'
import {
  moveGroup,
  rearrange,
  replaceGroups,
  shiftCardTiles,
  sortByPrice,
  swapCardTiles,
} from '../../../src/renderer/screens/editor/draft/rearrange'
import { anyBoard } from '../../engine/board/any-board'

const standard = () => draftOf(standardBoard(), 'en')
const groups = (tiles) => groupsOf({ tiles }).map(({ group }) => group)

const asStorage = (map) => ({
  getItem: (key) => map.get(key),
  setItem: (key, json) => map.set(key, json),
  removeItem: (key) => map.delete(key),
  key: (index) => [...map.keys()][index],
  get length() {
    return map.size
  },
})

/** The editor's store, as after loading the page with this in the device's storage and in the tab's. */
function load(storage = new Map(), tab = new Map()) {
  vi.stubGlobal('localStorage', asStorage(storage))
  vi.stubGlobal('sessionStorage', asStorage(tab))
  setActivePinia(createPinia())
  return useDraft()
}

const frozen = (name) => readFileSync(new URL(`frozen/${name}`, import.meta.url), 'utf8')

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
  rewrite(card, 'chance', { part: 'title', language: 'da' }, 'Flyv til Busan')
  expect(card.title).toEqual({ da: 'Flyv til Busan', en: '' })
  card.title.en = 'Fly to Busan'
  rewrite(card, 'chance', { part: 'title', language: 'da' }, 'Flyv til Busan!')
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
  const editor = load(new Map([['k-popoly.board-draft', frozen('draft-v1.json')]]))
  expect([editor.open, editor.changed, editor.draft.name]).toEqual([true, true, 'Halvfærdig'])
  expect(editor.problems).toMatchObject([{ cause: 'fractional', path: ['tiles', 1, 'price'] }])
  expect(editor.warnings).toMatchObject([{ cause: 'priceNotRising', path: ['tiles', 33, 'price'] }])
})

test('a damaged draft opens the shelf', () => {
  expect(load(new Map([['k-popoly.board-draft', '{"version":1,"open":true']])).open).toBe(false)
})

test('a tab’s draft of format version 1 comes back', () => {
  const editor = load(new Map(), new Map([['k-popoly.tab-draft', frozen('tab-draft-v1.json')]]))
  expect([editor.open, editor.changed, editor.draft.name]).toEqual([true, true, 'Halvfærdig'])
})

test('each tab keeps its own draft, and that of a closed tab can be taken over', () => {
  const [device, firstTab] = [new Map(), new Map()]
  for (const [name, tab] of [
    ['First', firstTab],
    ['Second', new Map()],
  ]) {
    const editor = load(device, tab)
    editor.begin(standard())
    editor.edit((draft) => (draft.name = name))
  }
  const reloaded = load(device, firstTab)
  expect([reloaded.open, reloaded.draft.name]).toEqual([true, 'First'])
  expect(reloaded.others.map(({ draft }) => draft.name)).toEqual(['Second'])
  reloaded.takeOver(reloaded.others[0])
  expect([reloaded.draft.name, reloaded.changed]).toEqual(['Second', true])
  expect(reloaded.others.map(({ draft }) => draft.name)).toEqual(['First'])
  reloaded.discard()
  expect(device.size).toBe(1)
})

test('a minus never turns a move round', () => {
  const draft = standard()
  Object.assign(draft.chance[0].effect, { kind: 'back', steps: '-3' })
  expect(checkDraft(draft).board.chance[0].effect).toEqual({ kind: 'move', steps: -3 })
  expect(previewOf(draft).chance[0].effect).toEqual({ kind: 'move', steps: -3 })
  draft.chance[0].effect.kind = 'forward'
  expect(checkDraft(draft).problems).toEqual([{ cause: 'forwardBackwards', path: ['chance', 0, 'effect', 'steps'] }])
})

test.each([
  ['a moved name', 2, (tiles) => moveGroup(tiles, 1, 21, true), 33],
  ['a group that makes room', 2, (tiles) => moveGroup(tiles, 21, 0, false), 4],
  ['a group beside a card tile', 2, (tiles) => shiftCardTiles(tiles, ROWS[0], -1), 3],
  ['a shifted card tile', 11, (tiles) => shiftCardTiles(tiles, ROWS[1], 1), 12],
  ['a swapped card tile', 20, (tiles) => swapCardTiles(tiles, ROWS[2]), 23],
  ['a corner', 17, (tiles) => moveGroup(tiles, 21, 0, false), 17],
])('an "Advance to" card follows %s', (_what, from, arrange, to) => {
  const draft = standard()
  draft.tiles[1].name = draft.tiles[2].name
  draft.chance[0].effect.tile = from
  rearrange(draft, arrange)
  expect(draft.chance[0].effect.tile).toBe(to)
})

test('imported names keep the typed prices, and a card follows its group', () => {
  const draft = standard()
  draft.tiles[1].price = '6o'
  draft.chance[0].effect.tile = 33
  replaceGroups(draft, [{ name: 'BTS' }, { price: 75 }, ...Array(19).fill({}), { name: 'IU' }])
  expect(groups(draft.tiles).slice(0, 2)).toMatchObject([
    { name: 'BTS', price: '6o' },
    { name: 'BOYNEXTDOOR', price: '75' },
  ])
  expect([0, 4].map((card) => draft.chance[card].effect.tile)).toEqual([1, 17])
})

test.each(['da', 'en'])('a letter typed and deleted in %s leaves every standard card as it was', (language) => {
  const draft = standard()
  for (const card of draft.chance) {
    const title = card.title[language]
    rewrite(card, 'chance', { part: 'title', language }, `${title}x`)
    expect(previewOf(draft).chance.find(({ id }) => id === card.id).title).toEqual({ da: `${title}x`, en: `${title}x` })
    rewrite(card, 'chance', { part: 'title', language }, title)
  }
  expect(draft).toEqual(standard())
})

test('a translation of your own that was left behind is pointed out', () => {
  const before = { title: { da: 'Ekstranummer', en: 'Encore' } }
  const now = { title: { da: 'Sceneskræk', en: 'Encore' } }
  expect(['da', 'en'].map((language) => leftBehind(now, before, 'title', language))).toEqual([false, true])
  expect(leftBehind(before, before, 'title', 'en')).toBe(false)
})

describe.each(['title', 'text'])('emptying the Danish %s of a standard card', (part) => {
  const { da, en } = standard().chance[0][part]
  const letterByLetter = (text) => Array.from({ length: text.length }, (_, at) => text.slice(0, -1 - at))

  /** Types each of the texts in one visit to the field. */
  function type(card, language, texts) {
    const otherBefore = card[part][language === 'da' ? 'en' : 'da']
    for (const text of texts) rewrite(card, 'chance', { part, language }, text, otherBefore)
    return card[part]
  }

  test.each([
    ['at once', ['']],
    ['letter by letter', letterByLetter(da)],
  ])('%s keeps the English', (_how, texts) => {
    expect(type(standard().chance[0], 'da', texts)).toEqual({ da: '', en })
  })

  test('and then writing a new one drops the old translation', () => {
    expect(type(standard().chance[0], 'da', ['', 'Ny'])).toEqual({ da: 'Ny', en: '' })
  })

  test('and then the English empties both', () => {
    const [card] = standard().chance
    type(card, 'da', [''])
    expect(type(card, 'en', letterByLetter(en))).toEqual({ da: '', en: '' })
  })
})
