import { type Ref, ref, watch } from 'vue'

const A_BLINK_MS = 1000

/** True once `subject` has kept one truthy value for that long, so that a passing state shows nothing. */
export function useLasting(subject: () => unknown, ms = A_BLINK_MS): Readonly<Ref<boolean>> {
  const lasting = ref(false)
  watch(
    subject,
    (value, _before, onCleanup) => {
      lasting.value = false
      if (!value) return
      const timer = setTimeout(() => (lasting.value = true), ms)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
  return lasting
}
