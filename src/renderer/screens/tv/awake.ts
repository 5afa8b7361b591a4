import { createSharedComposable, refAutoReset, useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'

const AWAKE_MS = 4000

/** Not `mousemove`: a tap sends one ahead of its click, which would then press what had only just come into view. */
export const SIGNS_OF_LIFE = ['pointermove', 'click', 'keydown'] as const

/** Whether someone has lately been at this screen's pointer, keys or remote control. */
export const useAwake = createSharedComposable((): Readonly<Ref<boolean>> => {
  const awake = refAutoReset(false, AWAKE_MS)
  useEventListener([...SIGNS_OF_LIFE], () => (awake.value = true), { capture: true, passive: true })
  return awake
})
