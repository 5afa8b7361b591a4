import { onKeyStroke, useIntervalFn } from '@vueuse/core'
import { onScopeDispose, ref } from 'vue'
import { useSettings } from '../../kit/settings/settings'
import { playSound } from '../../kit/sound/sound'

/** Long enough to read one aloud. The first waits as long, while the winner lands on the podium. */
const STEP_MS = { normal: 2400, fast: 1200, instant: 0 }

const seen = new WeakSet<object>()

/** Counts the awards up one by one, the first time that this `occasion` is on screen. Escape shows them all. */
export function useReveal(occasion: object, count: () => number) {
  const settings = useSettings()
  const stepMs = settings.reducedMotion || seen.has(occasion) ? 0 : STEP_MS[settings.chosen.speed]
  const revealed = ref(stepMs === 0 ? Infinity : 0)
  const timer = useIntervalFn(revealNext, stepMs)

  function revealNext(): void {
    playSound('award')
    if (++revealed.value >= count()) revealAll()
  }

  function revealAll(): void {
    timer.pause()
    revealed.value = Infinity
  }

  onKeyStroke('Escape', revealAll)
  onScopeDispose(() => seen.add(occasion))
  return { revealed, revealAll }
}
