import { describe, expect, test } from 'vitest'
import { pagesOf } from '../../../src/renderer/game/album/pages'
import { fitLines } from '../../../src/renderer/game/poster/fit-lines'

test('an album has the shipped boards and those with a card, and keeps a card whose group has left its board', () => {
  const lineUp = (id, name, ...names) => ({ id, name, groups: names.map((name) => ({ name, colour: 'pink' })) })
  const boards = [
    lineUp('k-popoly', 'K-POPOLY', 'BTS'),
    lineUp('theirs', 'Theirs', 'A'),
    lineUp('mine', 'Mine', 'A', 'B', 'b'),
  ]
  const album = ['a', 'Gone'].map((name) => ({ board: 'mine', name }))
  const pages = pagesOf(album, boards).map(({ board, sleeves, filled }) => [
    board.id,
    filled,
    sleeves.map(({ group, card }) => `${group.name}${card ? '!' : '?'}`),
  ])
  expect(pages).toEqual([
    ['mine', 2, ['a!', 'b?', 'Gone!']],
    ['k-popoly', 0, ['BTS?']],
  ])
})

describe('a text in the picture', () => {
  const characters = (text) => [...new Intl.Segmenter().segment(text)].length
  const fit = (text) => fitLines(text, { width: 100, size: 20, least: 12 }, characters)

  test('shrinks a little, and then takes two lines, broken between words', () => {
    expect(fit('Ida')).toEqual({ lines: ['Ida'], size: 20 })
    expect(fit('Valdemar')).toEqual({ lines: ['Valdemar'], size: 12.5 })
    expect(fit('Anne-Sofie Østergård')).toEqual({ lines: ['Anne-Sofie', 'Østergård'], size: 10 })
  })

  test('breaks where its lines are most even, but not at a no-break space', () => {
    expect(fit('a b c d e f').lines).toEqual(['a b c', 'd e f'])
    expect(fit('a b c\u00a0d e').lines).toEqual(['a b', 'c\u00a0d e'])
  })

  test('loses nothing and splits no emoji when it has no words', () => {
    const family = '👩‍👩‍👧‍👧'
    expect(fit(family.repeat(20))).toEqual({ lines: [family.repeat(10), family.repeat(10)], size: 10 })
  })
})
