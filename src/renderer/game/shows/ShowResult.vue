<script setup lang="ts">
import { useCountdown, useIntervalFn } from '@vueuse/core'
import { computed } from 'vue'
import type { EventOf } from '../../../engine/events'
import { paymentOf } from '../../../engine/rules/advance'
import { byPlace, prizeFor, STAKES } from '../../../engine/rules/shows'
import type { Pops, Seat } from '../../../engine/state'
import { eventMs, SHOW_PLACE_MS } from '../../../protocol/pacing'
import SparkBurst from '../../kit/art/SparkBurst.vue'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import { isolated } from '../../kit/i18n/wording'
import { playSound } from '../../kit/sound/sound'
import { useLayout } from '../../kit/ui/layout'
import { useTable } from '../shown/table'
import ShowPlaces from '../show-parts/ShowPlaces.vue'

const { event, ms } = defineProps<{ event: EventOf<'showJudged'>; ms: number }>()
const { players, view } = useTable()
const { layout } = useLayout()

const stepMs = computed(() => (SHOW_PLACE_MS * ms) / eventMs(event, 'normal'))
const entries = computed(() =>
  event.scores.flatMap(({ seat, score }) => {
    const player = players.value[seat]
    return player ? { ...player, score, pops: gainOf(seat) } : []
  }),
)

const winners = computed(() => byPlace(entries.value).filter(({ place }) => place === 1))

function gainOf(seat: Seat): Pops {
  if (event.occasion !== 'fanWar') return prizeFor(event.occasion, event.scores, seat)
  const [, loser] = byPlace(event.scores)
  if (loser?.place !== 2) return 0
  const { pops } = paymentOf(view.value, loser.seat, STAKES.fanWar)
  return seat === loser.seat ? 0 - pops : pops
}

const { remaining } = useCountdown(event.scores.length - 1, {
  scheduler: (tick) => useIntervalFn(tick, stepMs),
  onTick: () => playSound(remaining.value > 0 ? 'award' : 'set'),
})

const verdict = computed(() => {
  const [first, second] = byPlace(entries.value)
  const isWar = event.occasion === 'fanWar'
  if (winners.value.length > 1) return t(isWar ? 'show.verdict.truce' : 'show.verdict.tie')
  const names = { winner: isolated(first?.name), loser: isolated(second?.name) }
  return t(isWar ? 'show.verdict.pays' : 'show.verdict.wins', names)
})
</script>

<template>
  <div class="result stack centred gap-l padded" :class="layout" data-testid="show-result">
    <div class="winners centred gap-2xs" :style="{ animationDelay: `${(entries.length - 1) * stepMs}ms` }">
      <div class="tokens relative inline gap-2xs text-4xl">
        <TokenArt v-for="{ id, token } in winners" :key="id" :token />
        <div v-if="remaining === 0" class="cover centred">
          <SparkBurst :sparks="14" size="0.4em" reach="2.4em" :seconds="1.2" />
        </div>
      </div>
      <p class="sticker wraps">{{ verdict }}</p>
    </div>
    <ShowPlaces :entries :step-ms />
  </div>
</template>

<style scoped>
.result.sideways {
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  font-size: var(--text-m);
}

.winners {
  animation:
    pop-in 0.35s var(--spring) backwards,
    fade-in 0.15s backwards;
}

.tokens > svg {
  flex: 0 1 auto;
  min-width: 0;
}
</style>
