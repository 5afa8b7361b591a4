<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../renderer/kit/i18n/i18n'
import NamePlate from '../../parts/screen/NamePlate.vue'
import { useLater } from '../../parts/screen/steps'
import type { TvProps } from '../../screens'
import { ALL_WEEKS_MS, COMEBACK_FACTORS, comebackDate, type Release } from '../comeback-date'
import WeekCalendar from './WeekCalendar.vue'

const { performers } = defineProps<TvProps<Release>>()

const played = computed(() => Math.max(0, ...performers.map(({ results }) => results.length)))
const scored = useLater(() => played.value, ALL_WEEKS_MS)
const cleared = useLater(() => played.value, comebackDate.revealMs)
const isRevealing = computed(() => cleared.value < played.value || played.value === COMEBACK_FACTORS.length)
const says = computed(() =>
  isRevealing.value ? 'revealing' : COMEBACK_FACTORS[played.value] === 1 ? 'pick' : 'pickDouble',
)
</script>

<template>
  <div class="comeback flex-stack gap-l text-centre">
    <p class="display text-xl">{{ t(`shows.comeback-date.${says}`) }}</p>
    <div class="pages relative grow"><WeekCalendar :performers :is-revealing /></div>
    <ul class="auto-grid bare">
      <li v-for="{ seat, name, token, status, results } in performers" :key="seat" class="relative">
        <NamePlate :name :token :score="comebackDate.score(results.slice(0, scored))" />
        <b v-if="status === 'answered'" class="sticker">{{ t('shows.comeback-date.isIn') }}</b>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.comeback {
  --column: 5.5em;
  padding: var(--space-m);
}

[data-layout='tv'] :is(.pages, p) {
  font-size: var(--text-2xl);
}

.sticker {
  position: absolute;
  top: -0.7em;
  right: 0;
}
</style>
