import { useEventListener } from '@vueuse/core'
import { type Ref, shallowRef, watch } from 'vue'
import { keyName, useAim } from '../../../renderer/kit/ui/keys'

/** What is half done is handed in this long before its time is up. */
const MARGIN_MS = 1200

/** Calls `handIn` just before a step runs out. */
export function useLastMoment<Task>(
  task: () => Task | null,
  allowedMs: (task: Task) => number,
  handIn: () => void,
): void {
  watch(
    task,
    (next, _, onCleanup) => {
      if (next === null) return
      const timer = setTimeout(handIn, allowedMs(next) - MARGIN_MS)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
}

/** Follows `source` a little behind, so that a number changes when the animation gets there. */
export function useLater<Value>(source: () => Value, ms: number): Readonly<Ref<Value>> {
  const later = shallowRef(source())
  watch(source, (value) => setTimeout(() => (later.value = value), ms))
  return later
}

/** A show's keys, by their `keyName`. They come before the table's own. */
export function useShowKeys(actions: Record<string, (event: KeyboardEvent) => void>): void {
  const aim = useAim()
  function answer(event: KeyboardEvent): void {
    const key = keyName(event)
    const action = actions[key]
    const isForAControl = (key === ' ' || key === 'Enter') && aim.isOnControl(event)
    const isTyping = event.target instanceof Element && event.target.matches('input, textarea')
    if (!action || isForAControl || isTyping || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    if (!event.repeat) action(event)
  }
  useEventListener('keydown', answer, { capture: true })
}
