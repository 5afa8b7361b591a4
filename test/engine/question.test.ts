import { expect, test } from 'vitest'
import { actionsFor } from '../../src/engine/actions'
import { standardBoard } from '../../src/engine/board/standard-board'
import { selfPlay } from '../../src/engine/bots/self-play'
import { initialState } from '../../src/engine/game'
import { PRESETS } from '../../src/engine/house-rules'
import { answerableTrades, questionOf } from '../../src/engine/question'

const board = standardBoard()
const rules = { ...PRESETS.mogul, bias: true, firstLap: false }
const viewWith = (open, turn = {}) => {
  const state = initialState(3, rules)
  return { board, rules, state: { ...state, turn: { ...state.turn, ...turn }, ...open } }
}
const rolled = { hasRolled: true, rollDue: false }
const auction = (bid, bidder, passed = []) => ({ auction: { tile: 33, bid, bidder, passed } })
const debt = { debt: { seat: 0, to: 1, tile: 33, due: 9000 } }

test('the steps of a turn are asked of its player, and share their time', () => {
  const steps = [viewWith({}), viewWith({}, { ...rolled, offer: 33 }), viewWith({}, rolled)].map(questionOf)
  expect(steps.map(({ kind }) => kind)).toEqual(['bias', 'offer', 'turn'])
  for (const step of steps) expect(step).toMatchObject({ id: steps[0].id, seats: [0], silence: 'standIn' })
  expect(questionOf(viewWith({ round: 2 })).id).not.toBe(steps[0].id)
})

test('an auction asks all who can still bid, anew after a bid but not after a pass, and silence passes', () => {
  const [opened, passed, bid] = [auction(null, null), auction(null, null, [1]), auction(200, 2, [1])].map((open) =>
    questionOf(viewWith(open, rolled)),
  )
  expect([opened.seats, passed.seats, bid.seats]).toEqual([[0, 1, 2], [0, 2], [0]])
  expect([passed.id === opened.id, bid.id === opened.id]).toEqual([true, false])
  expect(opened.silence).toEqual({ type: 'pass' })
})

test('a proposal lies beside a turn, and waits for an auction or a debt', () => {
  const trades = [{ id: 0, from: 1, to: 2, give: { tiles: [], pops: 1 }, get: { tiles: [1], pops: 0 } }]
  const answerable = (open) => answerableTrades(viewWith({ trades, ...open }, rolled))
  expect([{}, auction(null, null), debt].map(answerable)).toEqual([trades, [], []])
})

test('through a whole game there is a question until the end, and each who is asked has an answer', () => {
  const kinds = new Set()
  for (const { game } of selfPlay({ strategies: ['easy', 'normal', 'greedy'], board, rules, seed: 1 })) {
    const question = questionOf(game)
    expect(question === null).toBe(game.state.outcome !== null)
    if (!question) break
    kinds.add(question.kind)
    const answers = (seat) => actionsFor(game, seat).filter(({ type }) => type !== 'resign')
    expect(question.seats.length > 0 && question.seats.every((seat) => answers(seat).length > 0)).toBe(true)
  }
  expect([...kinds].sort()).toEqual(['auction', 'bias', 'debt', 'offer', 'turn'])
})
