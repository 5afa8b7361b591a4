import { expect, test } from 'vitest'
import { layOutGraph, TOKEN_SIZE } from '../../../src/renderer/game/results/graph-layout'
import { recordFileName } from '../../../src/renderer/game/results/record-file-name'

test.each([
  ['Søren', '-Søren'],
  ['민지 💜', '-민지'],
  ['../..\\C:*?"<b>|\u202Eexe.\0', '-C-b-exe'],
  ['💜', ''],
  ['x'.repeat(300), `-${'x'.repeat(20)}`],
])('the winner %j leaves only letters and digits in the file name', (winner, part) => {
  expect(recordFileName(winner, new Date(2026, 4, 1, 9, 5))).toBe(`k-popoly-2026-05-01-0905${part}.json`)
})

const roundsOf = (...worths) => worths.map((worth, round) => ({ moves: round * 10, worth }))

test.each([
  ['end level', Array(6).fill(1500), Array(6).fill(null)],
  ['give up in the same round', [9000, 0, 0, 0, 0, 0], [null, ...Array(5).fill({ round: 1, move: 3 })]],
])('no token in the graph hides another when players %s', (_what, worth, exits) => {
  const tokens = layOutGraph({ rounds: roundsOf(Array(6).fill(1500), worth, worth), exits }, 300, 200).lines.map(
    ({ token }) => token,
  )
  for (const token of tokens) {
    expect(tokens.filter(({ x, y }) => Math.hypot(x - token.x, y - token.y) < TOKEN_SIZE - 0.01)).toHaveLength(1)
    expect(Math.min(token.x, token.y, 300 - token.x, 200 - token.y)).toBeGreaterThanOrEqual(TOKEN_SIZE / 2)
  }
})

test("a bankrupt player's line ends at nothing in that round", () => {
  const rounds = roundsOf([1500, 1500], [1600, 1400], [1700, 0], [1800, 0])
  const graph = layOutGraph({ rounds, exits: [null, { round: 2, move: 19 }] }, 300, 200)
  expect(graph.lines[1].end).toEqual({ x: graph.x(2), y: graph.bottom })
  expect(graph.lines[0].end.x).toBe(graph.right)
  expect([-50, graph.x(2) + 3, 999].map(graph.roundAt)).toEqual([0, 2, 3])
})
