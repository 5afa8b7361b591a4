<script setup lang="ts">
// Five calendar pages. The latest picks drop on them week by week, and stay there faintly while the next are made.
import { computed } from 'vue'
import TokenArt from '../../../renderer/kit/art/TokenArt.vue'
import { t } from '../../../renderer/kit/i18n/i18n'
import type { OnStage } from '../../screens'
import { COMEBACK_FACTORS, type Release, WEEK_MS, WEEKS } from '../comeback-date'

const { performers, isRevealing } = defineProps<{
  performers: readonly OnStage<Release>[]
  isRevealing: boolean
  isOpen?: boolean
  chosen?: number | null
}>()
defineEmits<{ pick: [week: number] }>()

const played = computed(() => Math.max(0, ...performers.map(({ results }) => results.length)))
const factor = computed(() => COMEBACK_FACTORS[played.value - (isRevealing ? 1 : 0)] ?? 1)
const pages = computed(() =>
  WEEKS.map((week) => ({ week, there: performers.filter(({ results }) => results[played.value - 1]?.week === week) })),
)
</script>

<template>
  <div :key="played" class="calendar cover display" :class="{ 'is-revealing': isRevealing }">
    <button
      v-for="{ week, there } in pages"
      :key="week"
      type="button"
      class="page bare flex-stack gap-0"
      :style="{ '--drop': `${week * WEEK_MS}ms` }"
      :disabled="!isOpen"
      :aria-pressed="week === chosen"
      :data-testid="`week-${week}`"
      @click="$emit('pick', week)"
    >
      <span class="week lit centred nowrap">{{ t('shows.comeback-date.week', { week }) }}</span>
      <span class="worth flex-stack gap-0 justify-centre text-centre">
        <span class="text-3xl">{{ week * factor }}</span>
        <small>{{ t('shows.comeback-date.points', week * factor) }}</small>
      </span>
      <span class="tokens grow text-3xl" :class="{ 'is-crowded': there.length > 2, 'is-clash': there.length > 1 }">
        <TokenArt v-for="{ seat, token } in there" :key="seat" :token />
      </span>
      <small v-if="!isRevealing && there.length" class="last soft">{{ t('shows.comeback-date.lastTime') }}</small>
      <b v-if="isRevealing && there.length" class="sticker text-xl" :class="{ clash: there.length > 1 }">
        {{ there.length > 1 ? t('shows.comeback-date.clash') : `+${week * factor}` }}
      </b>
    </button>
  </div>
</template>

<style scoped>
.calendar {
  display: grid;
  grid-auto-flow: column;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-rows: minmax(0, 1fr);
  gap: var(--space-m);
}

.page {
  --light: var(--accent);
  align-items: stretch;
  overflow: hidden;
  border-radius: 0.8em;
  background: linear-gradient(var(--panel-raised), var(--panel));
  color: var(--text);
}

.page[aria-pressed='true'] {
  --light: var(--gold);
  box-shadow: 0 0 0 0.25em var(--gold);
}

.week {
  padding: var(--space-s);
}

.worth {
  min-width: 3.6em;
  padding: var(--space-xs);
  background: var(--card);
  color: var(--ink);
  line-height: 0.85;
}

.tokens {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  min-height: 0;
  opacity: 0.45;
}

.last,
.sticker {
  align-self: center;
  margin: var(--space-s);
}

.is-revealing .tokens {
  opacity: 1;
  animation: drop 0.4s var(--drop) var(--spring) backwards;
}

.is-revealing .is-clash > * {
  animation: wobble 0.45s calc(var(--drop) + 0.3s);
}

.sticker {
  --light: var(--good);
  animation: drop 0.3s calc(var(--drop) + 0.25s) backwards;
}

.clash {
  --light: var(--danger);
}

[data-layout='laptop'] .is-revealing .tokens:not(.is-crowded) {
  font-size: var(--text-4xl);
}

[data-layout='tv'] .tokens {
  font-size: var(--text-4xl);
}

[data-layout='tv'] .is-revealing .tokens:not(.is-crowded) {
  font-size: var(--text-5xl);
}

[data-layout='phone'] .calendar {
  grid-auto-flow: row;
}

[data-layout='phone'] .page {
  flex-direction: row;
}

@keyframes wobble {
  35%,
  70% {
    transform: rotate(-18deg) scale(0.85);
  }
}

@keyframes drop {
  from {
    opacity: 0;
    transform: translateY(-1.5em) scale(1.5);
  }
}
</style>
