import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'

const EDGE = 70
const SCROLL_STEP = 14

/** Dragging a group by its grip, with a mouse or a finger. A press that goes nowhere is a drop on its own place. */
export function useGroupDrag(onDrop: (from: number, to: number) => void) {
  const drag = ref<{ from: number; to: number; x: number } | null>(null)

  function grab(event: PointerEvent, place: number): void {
    if (event.button === 0) drag.value = { from: place, to: place, x: event.clientX }
  }

  useEventListener(window, 'pointermove', ({ clientY }) => {
    if (!drag.value) return
    // Straight above or below the grip, so that a hand that strays sideways still finds the list.
    const row = document.elementFromPoint(drag.value.x, clientY)?.closest<HTMLElement>('[data-place]')
    if (!row) return
    drag.value.to = Number(row.dataset.place)
    const list = row.closest('.scroller')
    const scroller = list && list.scrollHeight > list.clientHeight ? list : document.documentElement
    const top = Math.max(0, scroller.getBoundingClientRect().top)
    if (clientY < top + 2 * EDGE) scroller.scrollBy(0, -SCROLL_STEP)
    else if (clientY > top + scroller.clientHeight - EDGE) scroller.scrollBy(0, SCROLL_STEP)
  })
  useEventListener(window, 'pointerup', () => {
    if (drag.value) onDrop(drag.value.from, drag.value.to)
    drag.value = null
  })
  useEventListener(window, 'pointercancel', () => (drag.value = null))
  useEventListener(window, 'keydown', ({ key }) => key === 'Escape' && (drag.value = null))

  return { drag, grab }
}
