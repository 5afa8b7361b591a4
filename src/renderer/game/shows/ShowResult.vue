<script setup lang="ts">
// It needs nothing but the event, so that the replay can show it too.
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { EventOf } from '../../../engine/events'
import { prizeFor } from '../../../engine/rules/shows'
import type { GameInfo } from '../../../protocol/host-messages'
import { eventMs, SHOW_PLACE_MS } from '../../../protocol/pacing'
import { isolated } from '../../kit/i18n/wording'
import ShowPlaces from './ShowPlaces.vue'

const { event, players, ms } = defineProps<{ event: EventOf<'showJudged'>; players: GameInfo['players']; ms: number }>()
const { t } = useI18n()

const stepMs = computed(() => (SHOW_PLACE_MS * ms) / eventMs(event, 'normal'))
const entries = computed(() =>
  event.scores.flatMap(({ seat, score }) => {
    const pops = event.occasion === 'fanWar' ? undefined : prizeFor(event.occasion, event.scores, seat)
    return players[seat] ? { ...players[seat], score, pops } : []
  }),
)

const verdict = computed(() => {
  const [first, second] = [...entries.value].sort((a, b) => b.score - a.score)
  const isWar = event.occasion === 'fanWar'
  if (first?.score === second?.score) return t(isWar ? 'show.verdict.truce' : 'show.verdict.tie')
  const names = { winner: isolated(first?.name), loser: isolated(second?.name) }
  return t(isWar ? 'show.verdict.pays' : 'show.verdict.wins', names)
})
</script>

<template>
  <div class="result centred gap-l" data-testid="show-result">
    <p class="sticker text-xl wraps" :style="{ animationDelay: `${(entries.length - 0.6) * stepMs}ms` }">
      {{ verdict }}
    </p>
    <ShowPlaces :entries :step-ms />
  </div>
</template>

<style scoped>
.result {
  grid-template-columns: minmax(0, 1fr);
  padding-inline: var(--space-l);
}

.result p {
  animation:
    pop-in 0.35s var(--spring) backwards,
    fade-in 0.15s backwards;
}
</style>
