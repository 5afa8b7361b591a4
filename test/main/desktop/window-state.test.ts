import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { placeWindow, readWindowState, storeWindowState } from '../../../src/main/desktop/window-state'

const laptop = { x: 0, y: 25, width: 1440, height: 875 }
const tv = { x: 1440, y: 0, width: 1920, height: 1080 }
const state = { bounds: { x: 40, y: 30, width: 1100, height: 700 }, maximized: true, fullScreen: false }

test('a window stored by version 1 is still read', () => {
  expect(readWindowState(readFileSync(new URL('frozen/window-v1.json', import.meta.url), 'utf8'))).toEqual(state)
})

test('what is stored is read back', () => {
  expect(readWindowState(storeWindowState(state))).toEqual(state)
})

test.each([
  '',
  'null',
  storeWindowState(state).slice(0, 40),
  JSON.stringify({ ...state, version: 2 }),
  storeWindowState({ ...state, bounds: { ...state.bounds, width: '1100' } }),
])('a damaged or newer state is passed over: %s', (stored) => {
  expect(readWindowState(stored)).toBeNull()
})

test('a window returns to its place on a second display', () => {
  const onTv = { x: 1600, y: 100, width: 1600, height: 900 }
  expect(placeWindow(onTv, laptop, [laptop, tv])).toEqual(onTv)
})

test('a window whose display is gone comes to the middle of the main one', () => {
  const onTv = { x: 1600, y: 100, width: 1000, height: 1000 }
  expect(placeWindow(onTv, laptop, [laptop])).toEqual({ x: 220, y: 25, width: 1000, height: 875 })
})

test('the first window fits a small display', () => {
  const small = { x: 0, y: 0, width: 1280, height: 680 }
  expect(placeWindow(undefined, small, [small])).toEqual(small)
})

test('whatever was stored, the window lies wholly on one display', () => {
  const number = fc.integer({ min: -5000, max: 5000 })
  const holds = (area, { x, y, width, height }) =>
    x >= area.x && y >= area.y && x + width <= area.x + area.width && y + height <= area.y + area.height
  const property = fc.property(fc.record({ x: number, y: number, width: number, height: number }), (wanted) => {
    const placed = placeWindow(wanted, laptop, [laptop, tv])
    return placed.width >= 640 && placed.height >= 480 && (holds(laptop, placed) || holds(tv, placed))
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})
