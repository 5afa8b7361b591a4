import { expect, test } from 'vitest'
import { groupsOf } from '../../../src/engine/board/groups'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { judgeGoals } from '../../../src/engine/career/goals'
import { STAGES } from '../../../src/engine/career/stages'
import { ADDED_RULES, PRESETS } from '../../../src/engine/house-rules'
import { setOf } from '../../../src/engine/rules/sets'

const board = standardBoard()
const { tile, group } = groupsOf(board)[0]
const OTHER = groupsOf(board).at(-1).tile

const has = (goal, events) =>
  judgeGoals({ [goal]: 1 }, { board, rules: PRESETS.party, players: [0, 1, 2], moves: [events] })[0].has

const buys = (seat, tile) => ({ type: 'groupBought', seat, tile, pops: 0 })
const rent = (owner, tile, pops) => ({ type: 'rentPaid', seat: 2, owner, tile, pops, due: 999 })
const level = (seat, tile, level) => ({ type: 'levelBuilt', seat, tile, level, pops: 0 })
const ends = (winners, reason = 'roundLimit') => ({ type: 'gameEnded', winners, reason })
const out = (seat) => ({ type: 'wentBankrupt', seat, reason: 'knockout', pops: 0 })
const show = (occasion, ...scores) => ({
  type: 'showJudged',
  occasion,
  scores: scores.map((score, seat) => ({ seat, score })),
})
const NOTHING = { tiles: [], pops: 0 }
const trade = (from, seat) => ({ type: 'tradeAccepted', trade: 0, from, seat, give: NOTHING, get: NOTHING })
const WHOLE_SET = setOf(board, tile).map((each) => buys(0, each))
const RENTS = [rent(0, tile, 30), rent(0, OTHER, 50), rent(1, tile, 400)]
const LEVELS = [buys(0, tile), buys(1, OTHER), level(0, tile, 1), level(0, tile, 2), level(1, OTHER, 3)]
const POACHED = { type: 'groupPoached', seat: 1, from: 0, tile, pops: 0 }

test.each([
  ['win', [ends([0, 1])], 1],
  ['win', [ends([1])], 0],
  ['win', [ends([0], 'agreed')], 0],
  ['winBy', [buys(0, tile), ends([0])], group.price],
  ['winBy', [buys(0, tile)], 0],
  ['winWithSet', [...WHOLE_SET, ends([0])], 1],
  ['winWithSet', [...WHOLE_SET, POACHED, ends([0])], 0],
  ['set', [...WHOLE_SET, POACHED], 1],
  ['set', WHOLE_SET.slice(1), 0],
  ['groups', [buys(0, tile), POACHED, buys(0, OTHER)], 1],
  ['worth', [buys(0, tile), POACHED], 1500 + group.price],
  ['rent', RENTS, 80],
  ['bigRent', RENTS, 50],
  ['biasRent', [{ type: 'biasPicked', seat: 0, tile, pops: 0 }, ...RENTS], 30],
  ['levels', LEVELS, 2],
  ['topLevel', LEVELS, 2],
  ['trade', [trade(1, 2)], 0],
  ['trade', [trade(0, 2)], 1],
  ['comeback', [0, 1, 0].map((seat) => ({ type: 'comebackPaid', seat, pops: 40 })), 80],
  ['shows', [show('round', 5, 5, 1), show('round', 4, 5, 1), show('fanWar', 9, 1), show('final', 9, 1, 1)], 2],
  ['outlast', [out(1), out(0)], 1],
  ['outlast', [out(0), out(1)], 0],
])('%s is judged from the events (%#)', (goal, events, expected) => {
  expect(has(goal, events)).toBe(expected)
})

test('a stage uses no rule that has not been taught', () => {
  STAGES.forEach(({ rules, teaches, goals }, place) => {
    const taught = STAGES.slice(0, place).map((stage) => stage.teaches)
    const untaught = [...ADDED_RULES, 'knockout'].filter((rule) => rules[rule] && !taught.includes(rule))
    expect(untaught).toEqual(['buy', 'build'].includes(teaches) ? [] : [teaches])
    expect(Object.keys(goals).length).toBeLessThanOrEqual(3)
  })
})
