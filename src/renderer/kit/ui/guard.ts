import { createSharedComposable, useEventListener, useTimeoutFn } from '@vueuse/core'
import { ref, watch } from 'vue'

/** Longer than the slowest double click that systems accept by default. */
const AFTER_PRESS_MS = 700

/** Presses of one key, or about one place, are a run until the finger rests this long. */
const REST_MS = 700
/** After a press that did something, a finger that moves at all has chosen something new. */
const REACH_PX = { idle: 160, afterDeed: 40 }

/** A timer may fire this much before its time. */
const TIMER_SLACK_MS = 5

/** `since`: when the finger or key that is down went down. A screen reader clicks without either. */
const usePresses = createSharedComposable(() => {
  const presses = { since: Infinity, runBegan: 0, runEnds: 0, reach: REACH_PX.idle }
  let last = { key: '', x: 0, y: 0 }

  function count(event: MouseEvent | KeyboardEvent): void {
    // A busy page hears of a press late.
    const now = event.timeStamp
    const press = 'code' in event ? { key: event.code, x: 0, y: 0 } : { key: '', x: event.clientX, y: event.clientY }
    const isSame = press.key === last.key && Math.hypot(press.x - last.x, press.y - last.y) < presses.reach
    // Space means the same whatever is on show: go on.
    if (!isSame || now > presses.runEnds || press.key === 'Space') presses.runBegan = now
    presses.since = now
    presses.reach = REACH_PX.idle
    presses.runEnds = press.key === 'Space' ? now : now + REST_MS
    last = press
  }

  useEventListener(['pointerdown', 'keydown'], count, { capture: true })
  useEventListener('click', (event) => presses.since === Infinity && count(event), { capture: true })
  useEventListener(['click', 'pointercancel'], () => (presses.since = Infinity))
  return presses
})

/**
 * Keeps a button from acting on a press that was meant for what was there a moment ago.
 * `meaning` is what a press would do: the button arrives anew whenever that changes.
 */
export function useGuard(meaning?: () => unknown) {
  const presses = usePresses()
  const ms = ref(0)
  let [until, arrivedAt] = [0, -Infinity]
  const timer = useTimeoutFn(() => {}, ms, { immediate: false })

  function raise(forMs = AFTER_PRESS_MS): void {
    const now = performance.now()
    until = Math.max(until, now + forMs)
    ms.value = until - now
    timer.start()
  }

  /** For a button that takes another's place. Whoever was tapping there already must also stop first. */
  function arrive(forMs = AFTER_PRESS_MS): void {
    arrivedAt = performance.now()
    raise(Math.max(forMs, presses.runEnds - arrivedAt))
  }

  /** Also for a press that began while the guard was up, however long it is held. */
  function stopsPress(): boolean {
    if (presses.runBegan <= arrivedAt && presses.since < presses.runEnds) raise(REST_MS)
    const stops = timer.isPending.value || presses.since < until - TIMER_SLACK_MS
    if (!stops) presses.reach = REACH_PX.afterDeed
    return stops
  }

  if (meaning) watch(meaning, () => arrive(), { immediate: true })

  return { up: timer.isPending, raise, arrive, stopsPress }
}
