import { computed, type ComputedRef } from 'vue'

/** Each event makes a new state. This keeps the old value while its content is the same, so nothing is drawn again. */
export function steady<Value>(read: () => Value): ComputedRef<Value> {
  return computed((previous) => {
    const value = read()
    return previous !== undefined && JSON.stringify(previous) === JSON.stringify(value) ? previous : value
  })
}
