import { useEventListener, useIntervalFn } from '@vueuse/core'
import { type Ref, shallowRef, watch } from 'vue'
import { useSettings } from '../../../renderer/kit/settings/settings'
import { keyName, useAim } from '../../../renderer/kit/ui/keys'

/** Counts up for as long as things may sway. */
export function useSway(beatMs: number): Readonly<Ref<number>> {
  const settings = useSettings()
  const beats = shallowRef(0)
  useIntervalFn(() => settings.reducedMotion || beats.value++, beatMs)
  return beats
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
