<script setup lang="ts">
// One small heart for each of the show's, lit from the tip upwards. The better the hit, the bigger.
import { heart } from '../../../renderer/kit/art/shapes'
import type { Mark } from '../judging'

const ROWS = ['    x', '   xxx', '  xxxxx', ' xxxxxxx', 'xxxxxxxxx', 'xxxxxxxxx', 'xxxx xxxx', ' xx   xx']
const BULBS = ROWS.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === 'x' ? heart(x * 10, -y * 9.5, 5) : [])))
const GLOBE = 'M40-69C52-86 93-84 93-45 93-18 60 4 40 17 20 4-13-18-13-45-13-84 28-86 40-69z'
const LOOKS = ['missed', 'good', 'perfect']

/** With `together`, many come at once, and light up one after the other. */
defineProps<{ marks: readonly Mark[]; together?: boolean }>()
</script>

<template>
  <svg viewBox="-15 -82 110 101" preserveAspectRatio="xMidYMax" aria-hidden="true">
    <path :d="GLOBE" fill="var(--night)" stroke="var(--colour)" stroke-width="3" stroke-linejoin="round" />
    <path
      v-for="(d, bulb) in BULBS"
      :key="bulb"
      :d
      :class="['bulb', LOOKS[marks[bulb] ?? -1]]"
      :style="{ transitionDelay: together ? `${bulb * 25}ms` : undefined }"
    />
  </svg>
</template>

<style scoped>
.bulb {
  fill: var(--text);
  opacity: 0.2;
  transform: scale(0.7);
  transform-box: fill-box;
  transform-origin: center;
  transition:
    transform 0.35s var(--spring),
    opacity 0.2s;
}

.missed {
  transform: scale(0.3);
}

.good,
.perfect {
  fill: var(--colour);
  opacity: 1;
}

.perfect {
  stroke: var(--text);
  stroke-width: 0.9;
  transform: scale(1.02);
}
</style>
