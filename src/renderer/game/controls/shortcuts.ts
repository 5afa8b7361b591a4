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

function isForTheTable({ ctrlKey, metaKey, altKey, defaultPrevented, target }: KeyboardEvent): boolean {
  const typing = target instanceof Element && target.closest('input, select, textarea') !== null
  return !(ctrlKey || metaKey || altKey || defaultPrevented || typing || openDialogs.size > 0)
}

/** Keys of a part that is on show for a while. They come before the table's own. */
export function useLetterKeys(actionFor: (key: string, event: KeyboardEvent) => (() => void) | undefined): void {
  const settings = useSettings()
  function answer(event: KeyboardEvent): void {
    const action = settings.chosen.shortcuts && isForTheTable(event) && actionFor(keyName(event), event)
    if (!action) return
    event.preventDefault()
    if (!event.repeat) action()
  }
  useEventListener('keydown', answer, { capture: true })
}

export function useShortcuts(table: Table, controls: Controls, goTo: (place: Place) => void): void {
  const settings = useSettings()
  const aim = useAim()

  /** While a bias can be picked, a key does only what the big button says. */
  function take(step: TurnStep): void {
    aim.drop()
    if (controls.picks.value.length > 0) {
      if (step === (controls.step.value === 'pick' ? 'buy' : 'roll')) controls.press()
    } else if (!controls.stopsPress()) {
      void controls.send({ type: step })
    }
  }

  /** The focus follows, so that what it was on is not pressed as the key comes up. */
  function pressBigButton(): void {
    anchor('primary')?.focus({ preventScroll: true })
    controls.press()
  }

  function actionFor(event: KeyboardEvent): (() => void) | null {
    const key = keyName(event)
    if (key === 'Escape') return table.inspected.value ? () => (table.inspected.value = null) : table.skip
    if (key === ' ' || key === 'Enter') return aim.isOnControl(event) ? null : pressBigButton
    if (!settings.chosen.shortcuts) return null

    const [step, place] = [nameOf(STEP_KEYS, key), nameOf(PLACE_KEYS, key)]
    if (step) return controls.animating.value ? table.skip : () => take(step)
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
