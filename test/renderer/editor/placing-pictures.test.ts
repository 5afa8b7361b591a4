// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest'
import { drum, middleOf, pass, press, RESTED_MS, strike, tap } from '../../support/hands'
import { find, mountGame } from '../../support/mounted-game'
import { shippedBoards } from '../../../src/engine/board/shipped-boards'
import { useRoom } from '../../../src/renderer/game/session/room-store'
import { useScreen } from '../../../src/renderer/game/session/screen'
import { useBatch } from '../../../src/renderer/screens/editor/pictures/batch'

const GAME = { seats: ['owner', 'owner'], until: (_state, move) => move === 1 }
const groupButton = (name) => document.querySelector(`[data-group="${name}"]`)
const places = () => Object.fromEntries(useBatch().candidates.map(({ name, group }) => [name, group]))

async function openPictures() {
  for (const button of ['game-menu', 'menu-pictures']) await press(button)
  await vi.dynamicImportSettled()
  await pass(RESTED_MS)
}

async function previewTwo() {
  await mountGame(GAME)
  await openPictures()
  useBatch().candidates = ['first', 'second'].map((name) => ({ name, hash: name, url: `blob:${name}` }))
  await pass(0)
}

test('only the host’s menu has the pictures', async () => {
  await mountGame(GAME)
  await press('game-menu')
  expect(find('menu-pictures').textContent).toBe('Idol pictures')
  useRoom().view = { ...useRoom().view, hosting: false }
  await pass(0)
  expect(find('menu-pictures')).toBeNull()
})

test.each(['mouse', 'touch'])('a double press by %s places the marked picture', async (pointerType) => {
  await previewTwo()
  await drum(() => tap(middleOf(groupButton('ILLIT')), { pointerType }), 2, 100)
  expect(places()).toEqual({ first: 'ILLIT', second: undefined })
})

test('Escape loses no placed picture, and a board without its group puts it back among the rest', async () => {
  await previewTwo()
  useBatch().place('BTS')
  await strike('Escape')
  await pass(RESTED_MS)
  expect(groupButton('BTS')).toBeNull()
  await openPictures()
  expect(groupButton('BTS').textContent).toContain('first')

  useScreen().picturesOf = shippedBoards().find(({ tiles }) => tiles.every(({ name }) => name !== 'BTS'))
  await pass(0)
  expect(places()).toEqual({ first: undefined, second: undefined })
})
