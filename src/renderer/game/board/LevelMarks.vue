<script lang="ts">
import { MAX_LEVEL } from '../../../engine/state'

const PITCH = 11
const star = (x: number) => `M${x + 5} 0l1.6 3 3.4.7-2.3 2.6.4 3.4-3.1-1.4-3.1 1.4.4-3.4-2.3-2.6 3.4-.7z`
const dot = (x: number) => `M${x + 3} 5.3a2 2 0 1 0 4 0 2 2 0 1 0-4 0`
const row = (shape: (x: number) => string, from: number, to: number) =>
  Array.from({ length: to - from }, (_, mark) => shape((from + mark) * PITCH)).join('')
</script>

<script setup lang="ts">
defineProps<{ level: number }>()
</script>

<template>
  <svg class="level-marks" :viewBox="`0 0 ${MAX_LEVEL * PITCH - 1} 10`" fill="currentColor" aria-hidden="true">
    <path :d="row(star, 0, level)" />
    <path :d="row(dot, level, MAX_LEVEL)" fill-opacity=".35" />
  </svg>
</template>

<style scoped>
.level-marks {
  align-self: center;
  width: calc(var(--mark, 0.75em) * 5.4);
  height: var(--mark, 0.75em);
  overflow: visible;
}
</style>
