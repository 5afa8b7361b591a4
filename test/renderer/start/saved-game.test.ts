// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import SavedGame from '../../../src/renderer/screens/start/SavedGame.vue'

test('a saved game names those who share the win as in a sentence', () => {
  const players = ['Freja', 'Oscar'].map((name) => ({ id: name, name, token: 'star', bot: null }))
  const save = { players, winners: [0, 1], round: 1, savedAt: 0, boardName: standardBoard().name }
  const row = mount(SavedGame, { props: { save }, global: { plugins: [i18n] } })
  expect(row.text()).toContain('Freja and Oscar')
})
