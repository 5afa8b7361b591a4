import { expect, test } from 'vitest'
import { layOutGraph } from '../../../src/renderer/game/results/graph-layout'

test('a net worth below 0 is drawn under the line for 0, on a scale that reaches it', () => {
  const rounds = [
    { moves: 0, worth: [1500, 1500] },
    { moves: 9, worth: [2800, -1200] },
  ]
  const { worthTicks, lines, bottom } = layOutGraph({ rounds, exits: [null, null] }, 300, 200)
  expect(worthTicks.map(({ worth }) => worth)).toEqual([-1000, 0, 1000, 2000])
  expect(lines[1].end.y).toBe(bottom)
  expect(worthTicks[0].y).toBeLessThan(bottom)
})
