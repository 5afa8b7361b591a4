import { computed, type ComputedRef } from 'vue'

/** Each event makes a new state. This keeps the old value while its content is the same, so nothing is drawn again. */
export function steady<Value>(read: () => Value): ComputedRef<Value> {
  let kept: { value: Value; json: string } | undefined
  return computed(() => {
    const value = read()
    const json = JSON.stringify(value)
    if (!kept || kept.json !== json) kept = { value, json }
    return kept.value
  })
}
