// Presses in happy-dom on fake time, with the events and the default actions that a browser would bring.
import { vi } from 'vitest'

export const RESTED_MS = 800
const DOUBLE_CLICK_MS = 500
let lastClick = null

/** In slices, between which the page is drawn. Vitest's own way takes a real millisecond for each timer. */
export async function pass(ms) {
  const SLICE_MS = 10
  do {
    vi.advanceTimersByTime(Math.min(ms, SLICE_MS))
    await new Promise((resolve) => setImmediate(resolve))
  } while ((ms -= SLICE_MS) > 0)
}

function fire(target, Kind, type, init) {
  const event = new Kind(type, { bubbles: true, cancelable: true, ...init })
  return target.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: performance.now() }))
}

/** happy-dom stamps its own events with the real time. */
export function stampEventsWithFakeTime() {
  lastClick = null
  const stamp = (event) => Object.defineProperty(event, 'timeStamp', { value: performance.now() })
  for (const type of ['click', 'focusin']) addEventListener(type, stamp, { capture: true })
}

export function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect()
  if (!width) throw new Error(`${element.outerHTML} is not on show`)
  return { clientX: left + width / 2, clientY: top + height / 2 }
}

/** Presses whatever lies at that place. */
export async function tap(place, { pointerType = 'touch' } = {}) {
  const target = document.elementFromPoint(place.clientX, place.clientY)
  const [at, where] = [performance.now(), JSON.stringify(place)]
  const isRepeat = pointerType === 'mouse' && lastClick?.where === where && at - lastClick.at < DOUBLE_CLICK_MS
  lastClick = { at, where, detail: isRepeat ? lastClick.detail + 1 : 1 }
  fire(target, PointerEvent, 'pointerdown', { ...place, pointerType })
  if (target === document.body) document.activeElement.blur()
  else target.focus()
  await pass(0)
  fire(target, PointerEvent, 'pointerup', { ...place, pointerType })
  if (target.isConnected) fire(target, MouseEvent, 'click', { ...place, detail: lastClick.detail })
  await pass(0)
}

/** A key by Playwright's name for it. `key` is what another layout writes with it, and `tabTo` is where Tab leads. */
export async function strike(name, { key: written, tabTo } = {}) {
  const code = name.replace('Shift+', '')
  const key = written ?? (code === 'Space' ? ' ' : code.replace(/^(Key|Digit)/, ''))
  const init = { key, code, shiftKey: code !== name }
  const focused = document.activeElement
  const click = () => focused.matches('button') && fire(focused, MouseEvent, 'click', { detail: 0 })
  const goesOn = fire(focused, KeyboardEvent, 'keydown', init)
  if (goesOn && key === 'Enter') click()
  if (goesOn && key === 'Tab') tabTo?.focus()
  if (goesOn && key === 'Escape') document.querySelector('dialog[open] header button')?.click()
  if (goesOn && key.length === 1 && focused.matches('input')) {
    focused.value += key
    fire(focused, Event, 'input')
  }
  await pass(0)
  fire(document.activeElement, KeyboardEvent, 'keyup', init)
  if (goesOn && key === ' ' && focused === document.activeElement) click()
  await pass(0)
}

/** Taps that button as one who means it, and rests. */
export async function press(testid) {
  await tap(middleOf(document.querySelector(`[data-testid="${testid}"]`)))
  await pass(RESTED_MS)
}

export async function drum(press, times, gapMs) {
  for (let time = 0; time < times; time++) {
    await press()
    await pass(gapMs)
  }
}
