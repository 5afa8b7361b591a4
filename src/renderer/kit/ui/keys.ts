import { createSharedComposable, useEventListener } from '@vueuse/core'

const SIGNS = ['+', '-', '?']

/** A letter of another alphabet than the Latin, or a key that an input method has taken. */
const OTHER_ALPHABET = /^(Process$|(?!\p{Script=Latin})[\p{L}\p{M}])/u

const CONTROLS = 'button, a, summary'

/**
 * A key as the shortcuts name it, with letters in upper case. A Latin letter is the one on the key, wherever the layout
 * puts it. Other alphabets go by the key's place, and so does a row of digits that needs Shift.
 */
export function keyName({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const [, letter, digit] = /^(?:Key(\w)|Digit(\d))$/.exec(code) ?? []
  if (letter && OTHER_ALPHABET.test(key)) return letter
  if (digit && !SIGNS.includes(key)) return digit
  return key.length === 1 ? key.toUpperCase() : key
}

/**
 * Tells a control that the player has gone to with the keyboard from one that only kept the focus after it was used.
 * Space and Enter on the latter are meant for the screen's main button.
 */
export const useAim = createSharedComposable(() => {
  let usedBy: 'pointer' | 'key' | null = null
  const take = () => void (usedBy = null)
  const drop = () => void (usedBy ??= 'key')

  useEventListener('pointerdown', () => (usedBy = 'pointer'), { capture: true })
  useEventListener('click', drop, { capture: true })
  useEventListener('keydown', ({ key }) => (key === 'Tab' || key.startsWith('Arrow')) && take(), { capture: true })

  /** Enter may be pressed again and again on a control that the keyboard reached, and Space once. */
  function isOnControl({ key, target }: KeyboardEvent): boolean {
    if (!(target instanceof Element && target.closest(CONTROLS))) return false
    return usedBy === null || (usedBy === 'key' && key === 'Enter')
  }

  return { isOnControl, take, drop }
})
