import fc from 'fast-check'
import { expect, test } from 'vitest'
import { TILE_COUNT } from '../../../src/engine/board/layout'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { layOutBoard, tileToward } from '../../../src/renderer/game/board/geometry'
import { fitName } from '../../../src/renderer/game/board/name-fit'
import { ELBOW_ROOM, tokenSpots } from '../../../src/renderer/game/board/token-spots'

const measure = (text) => [...text].length * 0.62
const labels = standardBoard().tiles.map(({ kind, name }) => ({ text: name ?? 'Chance', isGroup: kind === 'group' }))

const sizes = fc.tuple(fc.integer({ min: 312, max: 2400 }), fc.integer({ min: 280, max: 1600 }))
const playableSizes = sizes.filter(([width, height]) => width / height > 0.75 && width / height < 1.8)
const names = fc.array(fc.stringMatching(/^[A-Z][A-Z ]{0,31}$/, { size: 'max' }), { minLength: 34, maxLength: 34 })
const boards = names.map((texts) =>
  labels.map((label, tile) => (label.isGroup ? { ...label, text: texts[tile] } : label)),
)
const SEEDED = { seed: 7, numRuns: 60 }

const overlap = (one, other) =>
  Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x) > 0.01 &&
  Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y) > 0.01

/** The part of a tile that is not its picture. */
function textOf({ x, y, width, height, side, picture }) {
  if (side === 'left') return { x, y, width: width - picture, height }
  if (side === 'right') return { x: x + picture, y, width: width - picture, height }
  return { x, y: side === 'top' ? y : y + picture, width, height: height - picture }
}

test('Start is bottom right, and the tiles go clockwise', () => {
  const { tiles } = layOutBoard(1040, 750, labels, measure)
  expect(tiles[0].x + tiles[0].width).toBeCloseTo(1040)
  expect(tiles[0].y + tiles[0].height).toBeCloseTo(750)
  expect([tiles[9].x, tiles[17].x, tiles[17].y, tiles[26].y]).toEqual([0, 0, 0, 0])
  expect(tiles[1].x).toBeGreaterThan(tiles[8].x)
  expect(tiles[10].y).toBeGreaterThan(tiles[16].y)
})

test('at any size and with any names, tiles stay on the board, apart, and a name stays within its tile', () => {
  fc.assert(
    fc.property(playableSizes, boards, ([width, height], board) => {
      const { tiles, stage } = layOutBoard(width, height, board, measure)
      tiles.forEach((box, tile) => {
        expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThan(-0.01)
        expect([stage, ...tiles].filter((other) => overlap(box, other))).toEqual([box])
        if (!box.name) return
        const { lines, size, squeeze } = box.name
        expect(lines[0][0]).toBe(board[tile].text[0])
        expect(size).toBeGreaterThanOrEqual(12)
        expect(Math.max(...lines.map(measure)) * size * squeeze).toBeLessThanOrEqual(textOf(box).width)
      })
    }),
    SEEDED,
  )
})

test('a long name takes width from its neighbours', () => {
  const { tiles } = layOutBoard(765, 750, labels, measure)
  expect(tiles[8].name.lines).toEqual(['BABYMONSTER'])
  expect(tiles[8].width).toBeGreaterThan(1.5 * tiles[4].width)
})

test('only a word too long for any tile is broken', () => {
  const box = { width: 60, height: 60 }
  expect(fitName('KISS OF LIFE', box, 12, measure).lines).toEqual(['KISS OF', 'LIFE'])
  expect(fitName('BABYMONSTER', box, 12, measure)).toBeNull()
  expect(fitName('A'.repeat(32), box, 12, measure).lines).toHaveLength(4)
})

test('wherever six tokens stand, each can be seen and none covers a name', () => {
  const near = fc.tuple(fc.nat(TILE_COUNT - 1), fc.array(fc.constantFrom(0, 0, 1, 2), { minLength: 6, maxLength: 6 }))
  fc.assert(
    fc.property(playableSizes, near, ([width, height], [first, offsets]) => {
      const geometry = layOutBoard(width, height, labels, measure)
      const spots = tokenSpots(
        geometry,
        offsets.map((offset) => (first + offset) % TILE_COUNT),
      )
      const texts = geometry.tiles.filter(({ name }) => name).map(textOf)
      spots.forEach(({ x, y, scale }, seat) => {
        const size = geometry.tokenSize * scale
        expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(size * 0.35)
        const body = { x: x - size * 0.35, y: y - size * 0.35, width: size * 0.7, height: size * 0.7 }
        expect(texts.filter((text) => overlap(body, text))).toEqual([])
        for (const other of spots.slice(0, seat)) {
          const smaller = geometry.tokenSize * Math.min(scale, other.scale)
          expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThanOrEqual(smaller * ELBOW_ROOM)
        }
      })
    }),
    { ...SEEDED, numRuns: 800 },
  )
})

test('the arrow keys lead all the way round', () => {
  const geometry = layOutBoard(1040, 750, labels, measure)
  const keys = Object.entries({ Left: 9, Up: 8, Right: 9, Down: 8 }).flatMap(([way, steps]) => Array(steps).fill(way))
  keys.forEach((way, tile) => expect(tileToward(geometry, tile, `Arrow${way}`)).toBe((tile + 1) % TILE_COUNT))
  expect(tileToward(geometry, 4, 'ArrowUp')).toBe(4)
})
