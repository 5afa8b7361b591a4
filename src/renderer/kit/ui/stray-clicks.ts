import { useEventListener } from '@vueuse/core'

/** Safari does not count the taps of a finger, so a double tap is told by these. */
const DOUBLE_TAP = { ms: 500, px: 24 }

/**
 * The second half of a double click presses only what the first half pressed. Whatever has taken that place in between,
 * be it the next row of a list, a dialog or another screen, the player has not seen yet.
 * Inside `data-single-clicks` it does not press the same AppButton again either.
 */
export function dropStrayClicks(): void {
  let press: PointerEvent | null = null
  let previous: { press: PointerEvent; control: Element | null } | null = null

  function isSecondHalf(click: MouseEvent, now: PointerEvent, before: PointerEvent): boolean {
    if (now.pointerType !== 'touch') return click.detail > 1
    const distance = Math.hypot(now.clientX - before.clientX, now.clientY - before.clientY)
    return now.timeStamp - before.timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.px
  }

  function check(click: MouseEvent): void {
    // A key, a label and a screen reader click without a press of their own.
    if (!press || click.detail === 0) return
    const control = click.target instanceof Element ? click.target.closest('button, a, label, summary') : null
    const isOther = control !== previous?.control
    const isStray = isOther || control?.matches('[data-single-clicks] .app-button')
    if (previous && control && isStray && isSecondHalf(click, press, previous.press)) {
      click.preventDefault()
      click.stopImmediatePropagation()
      if (!isOther) previous = null
    } else {
      previous = { press, control }
    }
    press = null
  }

  useEventListener('pointerdown', (event) => (press = event), { capture: true })
  useEventListener('click', check, { capture: true })
}
