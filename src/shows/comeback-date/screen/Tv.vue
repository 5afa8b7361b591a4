<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Token } from '../../../protocol/room-view'
import NamePlate from '../../parts/screen/NamePlate.vue'
import { useLater } from '../../parts/screen/steps'
import type { TvProps } from '../../screens'
import { COMEBACK_FACTORS, comebackDate, type Release } from '../comeback-date'
import { ALL_WEEKS_MS } from './reveal'
import WeekCalendar from './WeekCalendar.vue'

const { performers } = defineProps<TvProps<Release, Token>>()
const { t } = useI18n()

const played = computed(() => Math.max(0, ...performers.map(({ results }) => results.length)))
const scored = useLater(() => played.value, ALL_WEEKS_MS)
const cleared = useLater(() => played.value, comebackDate.revealMs)
const isRevealing = computed(() => cleared.value < played.value || played.value === COMEBACK_FACTORS.length)
const says = computed(() =>
  isRevealing.value ? 'revealing' : COMEBACK_FACTORS[played.value] === 1 ? 'pick' : 'pickDouble',
)
</script>

<template>
  <div class="comeback flex-stack gap-l">
    <p class="display text-xl">{{ t(`shows.comeback-date.${says}`) }}</p>
    <div class="pages grow"><WeekCalendar :performers :is-revealing /></div>
    <ul class="bare">
      <li v-for="{ seat, name, token, status, results } in performers" :key="seat">
        <NamePlate :name :token :score="comebackDate.score(results.slice(0, scored))" />
        <b v-if="status === 'answered'" class="sticker">{{ t('shows.comeback-date.isIn') }}</b>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.comeback {
  width: 100%;
  height: 100%;
  padding: var(--space-m);
  text-align: center;
}

.pages,
li {
  position: relative;
}

[data-layout='tv'] :is(.pages, p) {
  font-size: var(--text-2xl);
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(5.5em, 1fr));
  gap: var(--space-m);
}

.sticker {
  position: absolute;
  top: -0.7em;
  right: 0;
}
</style>
