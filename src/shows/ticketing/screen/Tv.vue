<script setup lang="ts">
// Tickets land on a pile that is as high as the score.
import { computed } from 'vue'
import TokenArt from '../../../renderer/kit/art/TokenArt.vue'
import { n, t } from '../../../renderer/kit/i18n/i18n'
import StageLanes from '../../parts/screen/StageLanes.vue'
import type { OnStage, TvProps } from '../../screens'
import type { Grade } from '../hall'
import type { Basket } from '../ticketing'
import TicketArt from './TicketArt.vue'

type Buyer = OnStage<Basket>

/** A flawless show's pile is about two thirds of the lane. */
const POINTS_PER_PERCENT = 56

const { performers } = defineProps<TvProps<Basket>>()

/** Progress is whether the sale is open, the tickets lost, and then each ticket's grade and points. */
function pileOf({ results, progress: [, , ...told] }: Buyer) {
  const live = told.flatMap((points, index) => (index % 2 ? { grade: told[index - 1] as Grade, points, nth: 0 } : []))
  const settled = results.flatMap(({ tickets }) => tickets.map((ticket, nth) => ({ ...ticket, nth })))
  let score = 0
  return [...settled, ...live].map(({ grade, points, nth }) => ({ grade, nth, score: (score += points) }))
}

function newsOf({ status, progress: [isOpen, lost], results }: Buyer): { text: string; light: string } {
  const last = results.at(-1)
  if (isOpen) return { text: t('shows.ticketing.open'), light: 'var(--good)' }
  if (lost) return { text: t('shows.ticketing.falseStart'), light: 'var(--danger)' }
  if (last && (isOpen === undefined || status !== 'playing'))
    return { text: `+${n(last.points)}`, light: 'var(--gold)' }
  return { text: t('shows.ticketing.queueing'), light: 'var(--violet)' }
}

const racing = computed(() => performers.map((each) => ({ ...each, score: pileOf(each).at(-1)?.score ?? 0 })))
</script>

<template>
  <StageLanes v-slot="{ performer }" :performers="racing">
    <div
      v-for="({ grade, nth, score }, index) in pileOf(performer)"
      :key="index"
      class="level cover"
      :style="{ transform: `translateY(${-score / POINTS_PER_PERCENT}%)` }"
    >
      <TicketArt class="ticket" :grade :style="{ '--tilt': ((index * 7) % 5) - 2, animationDelay: `${nth * 150}ms` }" />
    </div>
    <div
      class="level cover"
      :style="{ transform: `translateY(${-performer.score / POINTS_PER_PERCENT - (performer.score > 0 ? 11 : 2)}%)` }"
    >
      <b :key="newsOf(performer).text" class="news sticker" :style="{ '--light': newsOf(performer).light }">
        {{ newsOf(performer).text }}
      </b>
      <TokenArt class="buyer" :class="performer.status" :token="performer.token" />
    </div>
  </StageLanes>
</template>

<style scoped>
.level {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: flex-end;
  transition: transform 0.5s var(--spring);
}

.ticket {
  width: 80%;
  height: 15%;
  transform: translate(calc(var(--tilt) * 7%), 5%) rotate(calc(var(--tilt) * 4deg));
  animation: land 0.35s ease-in backwards;
}

.buyer {
  width: 100%;
  height: 15%;
}

.playing {
  animation: fidget 0.4s ease-in-out infinite alternate;
}

@keyframes land {
  from {
    opacity: 0;
    transform: translateY(-300%) rotate(40deg);
  }
}

@keyframes fidget {
  to {
    transform: translateY(-6%) rotate(4deg);
  }
}
</style>
