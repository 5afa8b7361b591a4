import { expect, test } from 'vitest'
import { refusalFor } from '../../../src/engine/actions'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { initialState } from '../../../src/engine/game'
import { PRESETS } from '../../../src/engine/house-rules'
import { paying } from '../../../src/renderer/game/trade/asking-price'
import { adviceOn } from '../../../src/renderer/game/trade/bot-advice'
import { emptyDraft, proposalOf, toggled } from '../../../src/renderer/game/trade/draft'
import { staged } from '../../support/late-game'

const rules = PRESETS.party
const AESPA = 24

function asking(players, owner = 1) {
  const state = staged({ players, groups: { [AESPA]: { owner, level: 0 } } })(initialState(3, rules))
  const view = { board: standardBoard(), rules, state }
  return { view, draft: toggled(view, emptyDraft(0, 1), AESPA) }
}

test.each([0, 1])('with no limit left, a group of seat %i opens at just its worth', (owner) => {
  const { view, draft } = asking([{ gifts: 400 }, { gifts: 400 }], owner)
  expect(draft.give.pops + draft.get.pops).toBe(265)
  expect(refusalFor(view, 0, proposalOf(draft))).toBeNull()
})

test.each([0, 3000])('a bot with an advance of %i names a price that the limit allows', (advance) => {
  const { view, draft } = asking([{}, { advance }])
  const { kind, price } = adviceOn('normal', view, paying(draft, 10))
  expect(kind).toBe('wants')
  expect(refusalFor(view, 0, proposalOf(paying(draft, price)))).toBeNull()
  expect(adviceOn('normal', view, paying(draft, price)).kind).toBe('yes')
})

test('a bot that may gain no more is not taken for one that never sells', () => {
  const { view, draft } = asking([{}, { gifts: 400 }])
  expect(adviceOn('normal', view, draft).kind).toBe('overLimit')
})
