import { onScopeDispose, shallowReactive } from 'vue'
import type { Fan } from '../../../protocol/crowd'
import { useCrowd } from './crowd-store'

const WAVE_MS = 1500

/** The fans who are waving just now, by id, in the order that they began. */
export function useWaving(): ReadonlyMap<string, Fan> {
  const waving = shallowReactive(new Map<string, Fan>())
  const timers = new Map<string, ReturnType<typeof setTimeout>>()

  function wave(fan: Fan): void {
    const rest = () => waving.delete(fan.id)
    waving.set(fan.id, fan)
    clearTimeout(timers.get(fan.id))
    timers.set(fan.id, setTimeout(rest, WAVE_MS))
  }

  onScopeDispose(useCrowd().onWave(wave))
  return waving
}
