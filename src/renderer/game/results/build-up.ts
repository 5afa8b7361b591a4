import { useIntervalFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import * as z from 'zod'
import { remainingSeats } from '../../../engine/state'
import { eventMs, SPEED_FACTORS } from '../../../protocol/pacing'
import { useSettings } from '../../kit/settings/settings'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'
import { readStored, writeStored } from '../session/stored'
import { isOnWorth } from '../shown/hidden-totals'
import { useFinishedGame } from './finished-game'

const KEY = 'k-popoly.build-up'
const planSchema = z.object({ game: z.string(), beginsAt: z.number(), factor: z.number() })

/** The wait for the rest of the finale, the winner and the runner-up, who gives the winner away and so takes longest. */
const LAST_WAITS_MS = [3500, 1300, 3500]
const PLACE_MS = 2000
const TICK_MS = 100

const clock = (): number => performance.timeOrigin + performance.now()

/**
 * The places of a game that ends on net worth, from last to first. They are timed from when the last move came, which
 * is the same moment on every screen, however far each has come in acting it out.
 */
export const useBuildUp = defineStore('buildUp', () => {
  const [match, room, settings, finished] = [useMatch(), useRoom(), useSettings(), useFinishedGame()]
  const plan = shallowRef(readStored(KEY, planSchema, 'tab') ?? null)
  const now = ref(clock())
  watch(plan, () => writeStored(KEY, plan.value, 'tab'))

  watch(
    () => match.latest,
    (latest, before) => {
      if (!latest?.state.outcome || !isOnWorth(latest.state.outcome) || !before || before.state.outcome) return
      // A phone that is set to hurry must not be ahead of the TV.
      const speed = room.view?.tv !== 'none' && room.view?.pace !== 'instant' ? 'normal' : settings.chosen.speed
      now.value = clock()
      const beginsAt = latest.events.reduce((at, event) => at + eventMs(event, speed), now.value)
      plan.value = { game: latest.game, beginsAt, factor: SPEED_FACTORS[speed] }
    },
    { flush: 'sync' },
  )

  /** The best place that has been told, and 0 once the rest of the finale is due. Those who went out are no secret. */
  const reached = computed(() => {
    if (!match.latest?.state.outcome || plan.value?.game !== match.latest.game) return 0
    const contenders = finished.standings.slice(0, remainingSeats(match.latest.state).length)
    const places = [0, ...new Set(contenders.map(({ place }) => place))]
    const waits = places.map((_, index) => LAST_WAITS_MS[index] ?? PLACE_MS)
    const { beginsAt, factor } = plan.value
    const dueAt = (index: number) => waits.slice(index).reduce((at, ms) => at + ms * factor, beginsAt)
    return places.find((_, index) => dueAt(index) <= now.value) ?? contenders.length + 1
  })
  const isOn = computed(() => reached.value > 0)

  const ticks = useIntervalFn(() => (now.value = clock()), TICK_MS, { immediateCallback: true })
  watch(isOn, (on) => (on ? ticks.resume() : ticks.pause()), { immediate: true })

  return { reached, isOn, skip: () => void (plan.value = null) }
})
