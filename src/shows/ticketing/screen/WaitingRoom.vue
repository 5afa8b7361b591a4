<script setup lang="ts">
// The queue knows nothing of when the sale opens, and from the second sale on it teases.
import { computed, watch } from 'vue'
import { n, t } from '../../../renderer/kit/i18n/i18n'
import { playTune } from '../../../renderer/kit/sound/sound'
import type { Sale } from '../ticketing'
import SeatArt from './SeatArt.vue'
import { TEASE } from './sounds'

const TEASES_MS = [1500, 2700]

const { sale, ms } = defineProps<{ sale: Sale; ms: number; lost: number }>()
const place = computed(() => Math.ceil(4813 * (sale.number + 1) ** 2 * 0.7 ** Math.floor(ms / 150)) + 1)
const tease = computed(() => TEASES_MS.filter((at) => at < ms).slice(0, sale.number).length)
const grades = computed(() => ([3, 2, 1, 0] as const).filter((grade) => sale.hall.some((seat) => seat.grade === grade)))
watch(tease, () => playTune(TEASE))
</script>

<template>
  <div class="centred">
    <b :key="tease" class="sticker text-3xl">{{ t(`shows.ticketing.waits.${tease}`) }}</b>
    <p v-if="lost > 0" :key="`lost ${lost}`" class="text-danger text-l pops-in" role="alert">
      {{ t('shows.ticketing.ticketLost') }}
    </p>
    <p v-else class="soft text-l">{{ t('shows.ticketing.queue', [n(place)]) }}</p>
    <div class="inline gap-xs text-4xl"><SeatArt v-for="grade in grades" :key="grade" :grade /></div>
    <p>{{ t('shows.ticketing.take', [sale.limit]) }}</p>
  </div>
</template>

<style scoped>
b {
  --light: var(--violet);
}
</style>
