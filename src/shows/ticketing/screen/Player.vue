<script setup lang="ts">
import { computed, watch } from 'vue'
import { n, t } from '../../../renderer/kit/i18n/i18n'
import { playTune } from '../../../renderer/kit/sound/sound'
import type { PlayerEmits, PlayerProps } from '../../screens'
import { type Basket, type Rush, type Sale, ticketing } from '../ticketing'
import { useRushing } from './rushing'
import SeatMap from './SeatMap.vue'
import { PRINTED } from './sounds'
import TicketArt from './TicketArt.vue'
import WaitingRoom from './WaitingRoom.vue'

const { task, results } = defineProps<PlayerProps<Sale, Basket>>()
const emit = defineEmits<PlayerEmits<Rush>>()
const { sale, basket, nowMs, isOpen, soldForMs, grab } = useRushing(
  () => task,
  (rush) => emit('answer', rush),
)

/** The sale that the host has yet to judge. */
const live = computed(() => (sale.value?.number === results.length ? basket.value : null))
const judged = computed(() => (live.value ? undefined : results.at(-1)))
const shown = computed(() => live.value ?? judged.value ?? { tickets: [], lost: 0, points: 0 })
const streak = computed(() => shown.value.tickets.at(-1)?.streak ?? 0)
const seconds = (ms: number) => n(ms / 1000, { minimumFractionDigits: 2, maximumFractionDigits: 2 })

watch([basket, isOpen], () => {
  const { lost, tickets } = shown.value
  if (task) emit('progress', [Number(isOpen.value), lost, ...tickets.flatMap(({ grade, points }) => [grade, points])])
})
watch(judged, (now) => now?.points && playTune(PRINTED))
</script>

<template>
  <div class="ticketing display" @pointerdown="grab(-1, $event)">
    <header class="stack">
      <div class="inline spread text-xl">
        <span>{{ t(`shows.ticketing.halls.${sale?.number ?? 0}`) }}</span>
        <b class="text-gold" data-testid="own-score">{{ n(ticketing.score(results) + (live?.points ?? 0)) }}</b>
      </div>
      <div v-if="sale" class="basket cluster justify-centre gap-xs">
        <TicketArt
          v-for="nth in sale.limit"
          :key="`${nth} ${shown.tickets[nth - 1]?.grade}`"
          class="pops-in"
          :grade="shown.tickets[nth - 1]?.grade"
          :lost="nth > sale.limit - shown.lost"
        />
      </div>
      <b :key="streak" class="sticker call" :class="{ invisible: !isOpen || (judged && streak < 2) }">
        {{ streak > 1 ? t('shows.ticketing.streak', [streak]) : t('shows.ticketing.open') }}
      </b>
    </header>
    <SeatMap
      v-if="sale"
      class="floor"
      :class="{ invisible: !isOpen, over: judged }"
      :hall="sale.hall"
      :tickets="shown.tickets"
      :ms="soldForMs"
      data-testid="hall"
      :data-open="isOpen && task !== null"
      @grab="grab"
    />
    <WaitingRoom v-if="sale && live && !isOpen" class="floor" :sale :ms="nowMs" :lost="shown.lost" />
    <div v-if="judged" class="floor receipt paper centred pops-in">
      <b class="sticker text-3xl">+{{ n(judged.points) }}</b>
      <p v-if="judged.tickets[0]">{{ t('shows.ticketing.first', [seconds(judged.tickets[0].atMs)]) }}</p>
      <p v-else>{{ t('shows.ticketing.soldOut') }}</p>
    </div>
  </div>
</template>

<style scoped>
.ticketing {
  display: grid;
  grid-template: 'side floor' minmax(0, 32em) / minmax(0, 12em) minmax(0, 36em);
  place-content: center;
  gap: var(--space-m) var(--space-xl);
  padding: var(--space-xs) var(--space-m) var(--space-m);
}

[data-layout='phone'] .ticketing {
  grid-template: 'side' auto 'floor' minmax(0, 125vw) / minmax(0, 1fr);
}

header {
  align-content: center;
  padding-inline: var(--space-xs);
}

.basket > svg {
  width: 3.1em;
}

.call {
  --light: var(--good);
  justify-self: center;
}

.floor {
  grid-area: floor;
}

.floor:not(.receipt) {
  border-radius: var(--radius-large);
  outline: 2px solid var(--line);
  background: var(--well);
}

.over {
  opacity: 0.5;
}

.receipt {
  z-index: 1;
  place-self: center;
  padding: var(--space-xl);
}
</style>
