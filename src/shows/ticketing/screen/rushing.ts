import { computed, ref, shallowRef } from 'vue'
import { playTune } from '../../../renderer/kit/sound/sound'
import { useStepFrames } from '../../parts/screen/step-frames'
import { couldBePlayed, GRACE_MS, isFree, QUICKEST_MS, SALE_MS } from '../hall'
import { basketOf, type Rush, type Sale, ticketsLost } from '../ticketing'
import { FALSE_START, GRABS, OPEN, SOLD } from './sounds'

/** One nervous burst of taps is one false start, and what is left of the last sale's is none. */
const BURST_MS = 600

/** The sale under way, or the last one played. */
export function useRushing(task: () => Sale | null, onEnd: (rush: Rush) => void) {
  const sale = shallowRef<Sale | null>(null)
  const rush = shallowRef<Rush>({ falseStarts: 0, grabs: [] })
  const nowMs = ref(0)
  const isOpen = ref(false)
  const openedMs = ref<number | null>(null)
  let falseStartMs = 0
  const basket = computed(() => sale.value && basketOf(sale.value, rush.value))
  const soldForMs = computed(() => nowMs.value - (openedMs.value ?? nowMs.value))

  const frames = useStepFrames(task, {
    begin(next) {
      sale.value = next
      rush.value = { falseStarts: 0, grabs: [] }
      isOpen.value = false
      openedMs.value = null
      nowMs.value = falseStartMs = 0
    },
    frame({ waitMs, limit }, ms) {
      nowMs.value = ms
      // The frame that draws the hall may be slow. Only when the next one begins is it on the screen.
      if (isOpen.value) openedMs.value ??= ms
      else if (ms >= waitMs) playTune(OPEN)
      isOpen.value = ms >= waitMs
      const isFull = rush.value.grabs.length + (basket.value?.lost ?? 0) >= limit
      if (!isFull && soldForMs.value <= SALE_MS + GRACE_MS) return
      frames.end()
      onEnd(rush.value)
    },
  })

  function startFalsely(playing: Sale, ms: number): void {
    if (ms - falseStartMs < BURST_MS) return
    falseStartMs = ms
    rush.value = { ...rush.value, falseStarts: ticketsLost(playing, rush.value.falseStarts + 1) }
    playTune(FALSE_START)
  }

  /** `seat` is -1 for a tap beside the seats. */
  function grab(seat: number, event: Event): void {
    const ms = frames.msOf(event)
    if (ms === null || !sale.value) return
    const next = { seat, atMs: Math.round(ms - (openedMs.value ?? ms)) }
    if (next.atMs < QUICKEST_MS.first) return startFalsely(sale.value, ms)
    const { falseStarts, grabs } = rush.value
    const { hall, limit } = sale.value
    if (grabs.length + falseStarts >= limit || !couldBePlayed([...grabs, next])) return
    if (!isFree(hall, grabs, next)) return playTune(SOLD)
    rush.value = { falseStarts, grabs: [...grabs, next] }
    playTune(GRABS[hall[seat]?.grade ?? 0] ?? [])
  }

  return { sale, basket, nowMs, isOpen, soldForMs, grab }
}
