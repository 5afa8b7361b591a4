import { useEventListener } from '@vueuse/core'
import { useSettings } from '../../kit/settings/settings'
import { keyName, useAim } from '../../kit/ui/keys'
import { openDialogs } from '../../kit/ui/open-dialogs'
import { anchor } from '../shown/anchors'
import type { Controls } from './controls'
import type { TurnStep } from './next-step'
import type { Table } from '../shown/table'

export const STEP_KEYS: Record<TurnStep, string> = { roll: 'R', buy: 'B', skip: 'S', endTurn: 'E' }
export const PLACE_KEYS = { groups: 'G', board: 'T', log: 'L', react: 'M', keys: '?' } as const
export const TRADE_KEY = 'O'

export type Place = keyof typeof PLACE_KEYS

function nameOf<Name extends string>(keys: Record<Name, string>, key: string): Name | undefined {
  return (Object.keys(keys) as Name[]).find((name) => keys[name] === key)
}

function buttonFor(key: string, { shiftKey }: KeyboardEvent): HTMLElement | undefined {
  const name = key === '+' ? 'Plus' : shiftKey && /^\d$/.test(key) ? `Shift+${key}` : key
  const buttons = [...document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')]
  return buttons.find((button) => button.getAttribute('aria-keyshortcuts') === name)
}

function isForTheTable({ ctrlKey, metaKey, altKey, defaultPrevented, target }: KeyboardEvent): boolean {
  const typing = target instanceof Element && target.closest('input, select, textarea') !== null
  const isCovered = openDialogs.size > 0 || document.querySelector('[data-own-keys]') !== null
  return !(ctrlKey || metaKey || altKey || defaultPrevented || typing || isCovered)
}

/** Keys that cost nothing, of a part that is on show for a while. They come before the table's own. */
export function useLetterKeys(actionFor: (key: string) => (() => void) | undefined): void {
  const settings = useSettings()
  function answer(event: KeyboardEvent): void {
    const action = settings.chosen.shortcuts && isForTheTable(event) && actionFor(keyName(event))
    if (!action) return
    event.preventDefault()
    if (!event.repeat) action()
  }
  useEventListener('keydown', answer, { capture: true })
}

export function useShortcuts(table: Table, controls: Controls, goTo: (place: Place) => void): void {
  const settings = useSettings()
  const aim = useAim()

  /** A key does nothing by itself: it presses a button, which alone knows whether it is in sight and armed. */
  function pressByLetter(button: HTMLElement): void {
    button.click()
    if (button === anchor('primary')) button.focus({ preventScroll: true })
  }

  /** The focus goes first, so that what it was on is not pressed as the key comes up. */
  function pressBigButton(): void {
    anchor('primary')?.focus()
    anchor('primary')?.click()
  }

  function actionFor(event: KeyboardEvent): (() => void) | null {
    const key = keyName(event)
    if (key === 'Escape') return table.inspected.value ? () => (table.inspected.value = null) : table.skip
    if (key === ' ' || key === 'Enter') return aim.isOnControl(event) ? null : pressBigButton
    if (!settings.chosen.shortcuts) return null

    const button = buttonFor(key, event)
    if (button) return () => pressByLetter(button)
    if (nameOf(STEP_KEYS, key) && controls.animating.value) return table.skip
    const place = nameOf(PLACE_KEYS, key)
    if (place) return () => goTo(place)
    const seat = Number(key) - 1
    return table.players.value[seat] ? () => (table.inspected.value = { seat }) : null
  }

  useEventListener('keydown', (event) => {
    if (controls.over.value || !isForTheTable(event)) return
    // A held Enter would press the focused button again and again, and so play the whole turn.
    if (event.repeat && event.key === 'Enter') return event.preventDefault()
    const action = actionFor(event)
    if (!action) return
    event.preventDefault()
    if (!event.repeat) action()
  })
}
