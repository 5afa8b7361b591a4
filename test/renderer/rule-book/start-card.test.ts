import { expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { startCardText } from '../../../src/renderer/game/rule-book/start-card'

test('the rule about Start names a card only on a board where one leads there', () => {
  const board = standardBoard()
  expect(startCardText(board)).toEqual(['So does the card Fly to Seoul.'])
  board.luck[0].effect = board.chance[0].effect
  expect(startCardText(board)).toEqual(['So do the cards that lead to Start, such as Fly to Seoul.'])
  board.luck[0].effect = board.chance[0].effect = { kind: 'advanceTo', tile: 1 }
  expect(startCardText(board)).toEqual([])
})
