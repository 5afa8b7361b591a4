import { createGlobalState, useMediaQuery } from '@vueuse/core'
import { computed, ref } from 'vue'

export type Layout = 'phone' | 'sideways' | 'laptop' | 'tv'

const WIDE = '(min-aspect-ratio: 6/5)'
/** In ems, so that large text gets the layout of a smaller screen. */
const ROOMY = '(min-width: 61.25em) and (min-height: 36.875em)'

/** Which of the four layouts this screen has. Styles find it in the page's `data-layout`, and ask for no size. */
export const useLayout = createGlobalState(() => {
  const wide = useMediaQuery(WIDE)
  const roomy = useMediaQuery(ROOMY)
  /** A TV is a role and not a size, so the app says when this screen has it. */
  const isTv = ref(false)

  const layout = computed((): Layout => {
    if (isTv.value) return 'tv'
    if (!wide.value) return 'phone'
    return roomy.value ? 'laptop' : 'sideways'
  })

  return { layout, isTv }
})
