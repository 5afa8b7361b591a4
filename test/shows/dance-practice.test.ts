import { expect, test } from 'vitest'
import { seededRandom } from '../../src/engine/bots/random'
import { dancePractice } from '../../src/shows/dance-practice/dance-practice'
import { Routine } from '../../src/shows/routine'

const ROW = ['up', 'left', 'up', 'down', 'right']
const takeOf = (answer) => dancePractice.result({ task: ROW, answer, others: [], random: Math.random })

test.each([
  ['the whole row', ROW, 7],
  ['the moves before a mistake, and none after it', ['up', 'left', 'down', 'down', 'right'], 2],
  ['a row that was not finished', ['up', 'left', 'up'], 3],
  ['no more than the row', [...ROW, 'up'], 7],
  ['nothing for no answer', null, 0],
])('pays for %s', (_, answer, points) => {
  expect(dancePractice.score([takeOf(answer)])).toBe(points)
})

test('rows grow, never repeat a move at once, and are worth 32 in all', () => {
  const routine = new Routine(dancePractice, seededRandom(1))
  const rows = []
  while (routine.task) {
    rows.push(routine.task)
    routine.settle(routine.task)
  }
  expect(rows.map((row) => row.length)).toEqual([3, 5, 7, 9])
  expect(rows.flatMap((row) => row.filter((move, index) => move === row[index - 1]))).toEqual([])
  expect(routine.score).toBe(32)
})

test('a result, which everyone sees, names no move', () => {
  expect(takeOf(ROW)).toEqual({ length: 5, right: 5 })
})

test('a row cannot be danced before it has been shown', () => {
  expect(dancePractice.playedMs(ROW, ROW)).toBe(4000)
})
