<script setup lang="ts">
// Ten fans seen from behind. Their lightsticks light up from the middle outwards, and swing at each `beat`.
import { disc, heart } from '../../../renderer/kit/art/shapes'

const PLACES = [4, 5, 3, 6, 2, 7, 1, 8, 0, 9].map((place) => ({ x: 14 + place * 24, y: 42 + (place % 2) * 7 }))

defineProps<{ lit: number; beat: number }>()
</script>

<template>
  <svg viewBox="0 0 250 64" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
    <g v-for="({ x, y }, fan) in PLACES" :key="x" :transform="`translate(${x} ${y})`">
      <g class="stick" :class="{ on: fan < lit }" :style="{ transform: `rotate(${beat % 2 ? 14 : -14}deg)` }">
        <path :d="disc(6, -27, 13)" opacity=".25" />
        <path d="M6 4v-26" stroke-width="3" />
        <path :d="heart(6, -27, 8)" />
      </g>
      <path :d="`${disc(0, 0, 7)}M-13 ${64 - y}q0 ${y - 58} 13 ${y - 58}t13 ${58 - y}z`" fill="var(--panel-raised)" />
    </g>
  </svg>
</template>

<style scoped>
.stick {
  fill: var(--line-strong);
  stroke: var(--text);
  stroke-width: 0;
  opacity: 0.3;
  transition: transform 0.25s ease-out;
}

.on {
  fill: var(--colour);
  opacity: 1;
}
</style>
