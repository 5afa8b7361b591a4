import fc from 'fast-check'
import { expect, test } from 'vitest'
import { shippedBoards } from '../../../src/engine/board/shipped-boards'
import { fitAmount } from '../../../src/renderer/game/board/amount-fit'
import { layOutBoard } from '../../../src/renderer/game/board/geometry'
import { sameLook, shortNames } from '../../../src/renderer/game/board/short-names'
import { KOREAN_GROUPS } from '../../support/korean-groups'

const measure = (text) => [...text].reduce((width, letter) => width + (/[가-힣]/.test(letter) ? 1 : 0.62), 0)
const namesOn = ({ tiles }) => tiles.flatMap(({ name }) => name ?? [])

/** The board's box at 320 × 568, 360 × 640, 390 × 844 and 844 × 390. */
const PHONES = [
  [312, 304],
  [352, 318],
  [382, 476],
  [530, 382],
]

function shown(names, [width, height]) {
  const left = [...names]
  const labels = shippedBoards()[0].tiles.map(({ kind }) =>
    kind === 'group' ? { text: left.shift(), isGroup: true } : { text: kind, isGroup: false },
  )
  return layOutBoard(width, height, labels, measure).tiles.flatMap(({ name }) => name?.lines.join('/') ?? [])
}

function expectAllToldApart(names) {
  for (const size of PHONES) {
    const looks = shown(names, size).map((name) => sameLook(name.replaceAll('/', '')))
    expect(new Set(looks).size, `${looks} at ${size}`).toBe(22)
  }
}

test('on a phone every group of the shipped boards, and of a Korean one, has a name of its own', () => {
  for (const names of [...shippedBoards().map(namesOn), KOREAN_GROUPS]) expectAllToldApart(names)
})

test('so has every group of a board whose names differ only at the end', () => {
  const stems = fc.stringMatching(/^[A-Z][a-z ]{0,20}[a-z] ?$/)
  fc.assert(
    fc.property(stems, (stem) => expectAllToldApart(Array.from({ length: 22 }, (_, group) => stem + (group + 1)))),
    { seed: 3, numRuns: 10 },
  )
})

test('a name is whole where it fits, and otherwise as fans write it', () => {
  const names = namesOn(shippedBoards()[0])
  expect(shown(names, PHONES[0])).toEqual(expect.arrayContaining(['SKZ', 'SVT', 'BND', 'BTS']))
  expect(shown(names, PHONES[2])).toEqual(expect.arrayContaining(['Red/Velvet', 'SEVENTEEN', 'BLACKPINK']))
})

test.each([
  [
    ['Freja', 'Anne-Sofie Østergård', 'Valdemar Holm'],
    ['Freja', 'Anne', 'Valdem.'],
  ],
  [
    ['Anne-Sofie', 'Anne-Marie', 'Anne'],
    ['Anne-S.', 'Anne-M.', 'Anne'],
  ],
  [
    ['Christian Holm', 'Christian Berg'],
    ['C.Holm', 'C.Berg'],
  ],
])('the players %j are %j in seven letters', (names, short) => {
  expect(shortNames(names, (text) => text.length <= 7)).toEqual(short)
})

test('a cut never splits an emoji', () => {
  expect(shortNames(['👩‍🎤👩‍🎤👩‍🎤'], (text) => text.length <= 8)).toEqual(['👩‍🎤.'])
})

test.each([
  [555, 1.9, '555'],
  [1250, 4, '1.250'],
  [1250, 1.9, '1250'],
  [12_480, 2.1, '12,5k'],
  [12_480, 1.9, '12k'],
  [370_000, 1.9, '370k'],
])('%i in %d ems is %s', (amount, room, text) => {
  const fitted = fitAmount(amount, room, new Intl.NumberFormat('da').format)
  expect(fitted.text).toBe(text)
  expect(fitted.width).toBeLessThanOrEqual(room)
})
