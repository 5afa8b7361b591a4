import { useIntervalFn } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'

/** Whole seconds left of the game and of the turn, counted on from the host's last word. Null where there is no limit. */
export function useSecondsLeft() {
  const [match, room] = [useMatch(), useRoom()]
  const now = ref(performance.now())
  const clock = computed(() => match.latest?.clock)
  const minutes = computed(() => match.info?.rules.timeLimit ?? null)
  const ticker = useIntervalFn(() => room.connected && (now.value = performance.now()), 1000, { immediate: false })

  watch(
    clock,
    (told) => (told?.running && (minutes.value !== null || told.turnMsLeft !== null) ? ticker.resume : ticker.pause)(),
    { immediate: true },
  )

  function secondsOf(ms: number): number {
    const since = clock.value?.running ? Math.max(0, now.value - match.receivedAt) : 0
    return Math.max(0, Math.ceil((ms - since) / 1000))
  }

  return {
    game: computed(() => minutes.value && clock.value && secondsOf(minutes.value * 60_000 - clock.value.playedMs)),
    turn: computed(() => (typeof clock.value?.turnMsLeft === 'number' ? secondsOf(clock.value.turnMsLeft) : null)),
  }
}
