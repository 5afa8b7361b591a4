import { expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { MOTIFS, patternFor } from '../../../src/renderer/kit/art/patterns'

test('no two groups of the standard board share a motif', () => {
  const groups = standardBoard().tiles.filter((tile) => tile.kind === 'group')
  expect(new Set(groups.map(({ name }) => patternFor(name).family)).size).toBe(22)
})

test('a group keeps its pattern however its name is typed', () => {
  expect(patternFor('BTS').family).toBe('hearts')
  expect(patternFor(' bts ')).toEqual(patternFor('BTS'))
  expect(patternFor('소녀시대'.normalize('NFD'))).toEqual(patternFor('소녀시대'))
})

test('names that differ by a digit spread over all the motifs', () => {
  const families = Array.from({ length: 300 }, (_, number) => patternFor(`Group ${number}`).family)
  expect(new Set(families)).toEqual(new Set(Object.keys(MOTIFS)))
})

test.each(['', '💜', 'constructor', '\ud800', 'Æ'.repeat(32)])('the name %j gets a whole pattern', (name) => {
  const { motif, angle, scale } = patternFor(name)
  expect(Object.values(MOTIFS)).toContain(motif)
  expect(angle + scale).not.toBeNaN()
})
