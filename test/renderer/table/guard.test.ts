import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { effectScope } from 'vue'

let guard, scope

beforeEach(async () => {
  const page = new EventTarget()
  vi.doMock('@vueuse/core', async (original) => ({
    ...(await original()),
    useEventListener: (types, listener) => [types].flat().forEach((type) => page.addEventListener(type, listener)),
  }))
  vi.resetModules()
  const { useGuard } = await import('../../../src/renderer/kit/ui/guard')
  vi.useFakeTimers()
  vi.advanceTimersByTime(10_000)
  scope = effectScope()
  guard = Object.assign(scope.run(useGuard), { page })
})

afterEach(() => {
  scope.stop()
  vi.useRealTimers()
})

/** A press after a pause. Says whether it got through, unless it is on something that has no guard. */
function press(afterMs, { guarded = true, ...where } = {}) {
  vi.advanceTimersByTime(afterMs)
  const place = where.code ? where : { clientX: 100, clientY: 600, ...where }
  const down = Object.assign(new Event(where.code ? 'keydown' : 'pointerdown'), place)
  guard.page.dispatchEvent(Object.defineProperty(down, 'timeStamp', { value: performance.now() }))
  const counts = guarded && !guard.stopsPress()
  if (!where.code) guard.page.dispatchEvent(new Event('click'))
  return counts
}

const presses = (count, ...how) => Array.from({ length: count }, () => press(...how))

test('a finger that was tapping before a button came presses nothing until it has rested', () => {
  presses(3, 300, { guarded: false })
  guard.arrive()
  expect(presses(20, 500)).not.toContain(true)
  expect(press(750)).toBe(true)
})

test('early taps on the button itself do not keep it shut', () => {
  guard.arrive()
  expect(presses(3, 300)).toEqual([false, false, true])
})

test('nor do they when the finger has moved over from the press that brought the button', () => {
  expect(press(0)).toBe(true)
  guard.arrive()
  expect(presses(3, 300, { clientX: 200 })).toEqual([false, false, true])
})

test('but hammering on from that press does', () => {
  expect(press(0)).toBe(true)
  guard.arrive()
  expect(presses(20, 200)).not.toContain(true)
})

test('a letter that is hammered is held back like a finger, and Space only for the moment', () => {
  presses(2, 300, { code: 'KeyB', guarded: false })
  guard.arrive()
  expect(presses(10, 300, { code: 'KeyB' })).not.toContain(true)
  presses(5, 300, { code: 'Space', guarded: false })
  guard.arrive()
  expect(presses(3, 300, { code: 'Space' })).toEqual([false, false, true])
})
