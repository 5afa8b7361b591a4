import { useCountdown, useEventListener } from '@vueuse/core'
import { type Ref, shallowRef, watch } from 'vue'
import { keyName, useAim } from '../../../renderer/kit/ui/keys'

/** The seconds that are left of each step. `handIn` is called when there are none. */
export function useSecondsLeft<Task>(
  task: () => Task | null,
  allowedMs: (task: Task) => number,
  handIn: () => void,
): Ref<number> {
  const { remaining, start, stop } = useCountdown(0, { onComplete: handIn })
  watch(task, (next) => (next === null ? stop() : start(Math.floor(allowedMs(next) / 1000))), { immediate: true })
  return remaining
}

/** Follows `source` a little behind, so that a number changes when the animation gets there. */
export function useLater<Value>(source: () => Value, ms: number): Readonly<Ref<Value>> {
  const later = shallowRef(source())
  watch(source, (value) => setTimeout(() => (later.value = value), ms))
  return later
}

/** A show's keys, by their `keyName`. They come before the table's own. */
export function useShowKeys(actions: Record<string, () => void>): void {
  const aim = useAim()
  function answer(event: KeyboardEvent): void {
    const key = keyName(event)
    const action = actions[key]
    const isForAControl = (key === ' ' || key === 'Enter') && aim.isOnControl(event)
    const isTyping = event.target instanceof Element && event.target.matches('input, textarea')
    if (!action || isForAControl || isTyping || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    if (!event.repeat) action()
  }
  useEventListener('keydown', answer, { capture: true })
}
