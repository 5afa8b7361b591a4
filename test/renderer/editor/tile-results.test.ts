// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import TileResults from '../../../src/renderer/screens/editor/balance/TileResults.vue'

const board = standardBoard()
const EARNED = { 1: 20, 12: 40, 33: 90 }
const tiles = board.tiles.map((_, tile) => ({ hits: 1, spent: tile in EARNED ? 100 : 0, earned: EARNED[tile] ?? 0 }))

test.each([
  [false, '0 of 22 groups pay back', []],
  [true, '1 of 22 groups reach the board’s average return of 0.5×', ['0.9×']],
])('returns are held against their average only under a round limit (%s)', (cutShort, heading, good) => {
  const results = mount(TileResults, { props: { balance: { tiles }, board, cutShort }, global: { plugins: [i18n] } })
  expect(results.get('h2').text()).toBe(heading)
  expect(results.findAll('.text-good').map((cell) => cell.text())).toEqual(good)
})
