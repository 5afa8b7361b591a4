// What the fingers and keys have been doing. A player decides to press before they press, and often keeps pressing,
// so what counts is when a run of presses began, and not when its latest came.
import { createSharedComposable, useEventListener } from '@vueuse/core'

/** Presses of one key, or about one place, are a run until it rests this long. No double click is slower. */
export const REST_MS = 700
const REACH_PX = 40

/**
 * Whoever types looks at the keys, and may not see that the field has gone. So their digits are all one slow run,
 * for as long as the rest of an amount can take.
 */
const TYPING = { key: 'typing', restMs: 2000, afterFieldMs: 5000 }
const FIELDS = 'input:not([type="radio"], [type="checkbox"]), textarea'

/** Safari does not count the taps of a finger, so a double tap is told by this. */
const DOUBLE_TAP = { ms: 500, px: 24 }

/** How long it takes a busy finger to notice that what it was pressing has gone. */
const NOTICE_MS = 350

/** A click that comes later than this after a key or a pointer is a screen reader's, and a press of its own. */
const CLICK_LAG_MS = 100

export interface Run {
  /** A key's code, or null for a pointer at `x` and `y`. */
  key: string | null
  x: number
  y: number
  began: number
  /** When its latest press went down, however long that is held. */
  pressedAt: number
  /** When the last press that a button acted on went down. */
  actedAt: number
}

export const newRun = (at: number): Run => ({ key: null, x: 0, y: 0, began: at, pressedAt: at, actedAt: -Infinity })

export function isWithinReach({ key, x, y }: Run, box: Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>): boolean {
  const distance = Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom)
  return key === null && distance < REACH_PX
}

/** Times are the events' own, since a busy page hears of a press late. */
export const usePresses = createSharedComposable(() => {
  let runs: Run[] = []
  let latest = newRun(-Infinity)
  let heardAt = -Infinity
  let cutOffAt = -Infinity
  let inFieldAt = -Infinity
  let down: PointerEvent | null = null
  let clicked: { down: PointerEvent; control: Element | null } | null = null

  function liveRuns(now: number): Run[] {
    return runs.filter(({ key, pressedAt }) => now - pressedAt < (key === TYPING.key ? TYPING.restMs : REST_MS))
  }

  function note(at: number, key: string | null, x = 0, y = 0): void {
    const point = { left: x, right: x, top: y, bottom: y }
    runs = liveRuns(at)
    const run = runs.find((each) => (key === null ? isWithinReach(each, point) : each.key === key))
    latest = Object.assign(run ?? newRun(at), { key, x, y, pressedAt: at })
    if (!run) runs.push(latest)
  }

  function noteKey({ timeStamp, code, target }: KeyboardEvent): void {
    const isTyping =
      timeStamp - inFieldAt < TYPING.afterFieldMs && liveRuns(timeStamp).some(({ key }) => key === TYPING.key)
    note(timeStamp, code)
    if (isTyping && /^(Digit|Numpad)\d/.test(code)) note(timeStamp, TYPING.key)
    noteField({ target, timeStamp })
  }

  function noteField({ target, timeStamp }: Pick<Event, 'target' | 'timeStamp'>): void {
    if (!closest(target, FIELDS)) return
    inFieldAt = timeStamp
    note(timeStamp, TYPING.key)
  }

  function notePointer(event: PointerEvent): void {
    down = event
    note(event.timeStamp, null, event.clientX, event.clientY)
  }

  /**
   * On every screen, the second half of a double click presses only what the first half pressed: whatever has taken
   * that place has not been seen yet. Nor does it repeat a button with `data-single-clicks`, or an AppButton in that.
   * Inside `data-unguarded`, every click counts.
   */
  function noteClick(click: MouseEvent): void {
    if (click.detail === 0 && click.timeStamp - heardAt > CLICK_LAG_MS) note(click.timeStamp, 'screen reader')
    if (closest(click.target, '[data-unguarded]')) return
    if (latest.began < cutOffAt && click.timeStamp - latest.pressedAt < REST_MS) return drop(click)
    if (!down || click.detail === 0) return
    const control = closest(click.target, 'button, a, label, summary')
    const isOther = control !== clicked?.control
    const isStray = isOther || control?.matches('[data-single-clicks], [data-single-clicks] .app-button')
    if (clicked && control && isStray && isSecondHalf(click, down, clicked.down)) {
      drop(click)
      if (!isOther) clicked = null
    } else {
      clicked = { down, control }
    }
    down = null
  }

  /** What was being drummed on has gone. Fingers and keys that keep going press nothing until they have rested. */
  function cutOff(): void {
    const now = performance.now()
    if (liveRuns(now).length > 0) cutOffAt = now + NOTICE_MS
  }

  const first = { capture: true }
  useEventListener('pointerdown', notePointer, first)
  useEventListener('keydown', noteKey, first)
  useEventListener('focusin', noteField, first)
  useEventListener(['keydown', 'keyup', 'pointerup'], ({ timeStamp }) => (heardAt = timeStamp), first)
  useEventListener('click', noteClick, first)

  return { liveRuns, cutOff, latestRun: () => latest }
})

function drop(click: MouseEvent): void {
  click.preventDefault()
  click.stopImmediatePropagation()
}

function closest(target: EventTarget | null, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null
}

function isSecondHalf(click: MouseEvent, now: PointerEvent, before: PointerEvent): boolean {
  if (now.pointerType !== 'touch') return click.detail > 1
  const distance = Math.hypot(now.clientX - before.clientX, now.clientY - before.clientY)
  return now.timeStamp - before.timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.px
}
