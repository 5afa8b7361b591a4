import { computed, ref, watch } from 'vue'
import type { Move } from '../../../engine/events'
import type { Timeline } from '../../../engine/record/timeline'
import { botDelayMs } from '../../../protocol/pacing'

const RATES = [1, 4, 16]

/** A place in a finished game, counted in moves played, and the ways to change it. */
export function usePlayback(moves: readonly Move[], { rounds }: Timeline) {
  const position = ref(0)
  const playing = ref(false)
  const rate = ref(1)

  /** In rounds, with the part of the round under way as a fraction. */
  const round = computed(() => {
    const done = rounds.findLastIndex((point) => point.moves <= position.value)
    const [from, to] = [rounds[done]?.moves ?? 0, rounds[done + 1]?.moves ?? Infinity]
    return done + (position.value - from) / (to - from)
  })

  function seek(move: number): void {
    playing.value = false
    position.value = Math.max(0, Math.min(move, moves.length))
  }

  function seekRound(index: number): void {
    seek(rounds[Math.max(0, index)]?.moves ?? moves.length)
  }

  function toggle(): void {
    if (position.value === moves.length) position.value = 0
    playing.value = !playing.value
  }

  watch([playing, position, rate], (_now, _before, onCleanup) => {
    if (position.value === moves.length) playing.value = false
    if (!playing.value) return
    const timer = setTimeout(() => position.value++, botDelayMs(moves[position.value - 1] ?? [], 'normal') / rate.value)
    onCleanup(() => clearTimeout(timer))
  })

  return {
    position,
    playing,
    rate,
    round,
    length: moves.length,
    seek,
    seekRound,
    toggle,
    step: (by: number) => seek(position.value + by),
    stepRound: (by: 1 | -1) => seekRound((by > 0 ? Math.floor(round.value) : Math.ceil(round.value)) + by),
    nextRate: () => (rate.value = RATES[RATES.indexOf(rate.value) + 1] ?? 1),
  }
}

export type Playback = ReturnType<typeof usePlayback>
