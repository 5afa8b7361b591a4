import { expect, test } from 'vitest'
import { seededRandom } from '../../src/engine/bots/random'
import { comebackDate } from '../../src/shows/comeback-date/comeback-date'
import { Routine, settleAll } from '../../src/shows/routine'

function scoresAfter(...rounds) {
  const routines = rounds[0].map(() => new Routine(comebackDate, seededRandom(1)))
  for (const weeks of rounds) settleAll(routines, weeks)
  return routines.map(({ score }) => score)
}

test('a week pays only whoever has it alone', () => {
  expect(scoresAfter([5, 5, 4, 1])).toEqual([0, 0, 4, 1])
})

test('who picks nothing gets nothing, and is in nobody’s way', () => {
  expect(scoresAfter([null, null, 3])).toEqual([0, 0, 3])
})

test('the third comeback counts double, and is the last', () => {
  const round = [1, 2, 5]
  expect(scoresAfter(round, round, round, round)).toEqual([4, 8, 20])
})

test.each([0, 6, 2.5, '3'])('there is no week %j', (week) => {
  expect(comebackDate.answerSchema.safeParse(week).success).toBe(false)
})

test('a hard bot keeps away from where its rivals went', () => {
  function fivesAfter(rivalWeeks) {
    const random = seededRandom(2)
    const earlier = [{ week: 1, rivalWeeks, points: 1 }]
    const picks = Array.from({ length: 500 }, () => comebackDate.botAnswer('hard', { factor: 1 }, earlier, random))
    return picks.filter((week) => week === 5).length
  }
  expect(fivesAfter([5, 5, 5])).toBeLessThan(fivesAfter([4, 4, 4]) / 2)
})
