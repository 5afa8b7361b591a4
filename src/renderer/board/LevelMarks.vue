<script setup lang="ts">
import { MAX_LEVEL } from '../../engine/state'

defineProps<{ level: number }>()
</script>

<template>
  <span class="level-marks" aria-hidden="true">
    <i v-for="mark in MAX_LEVEL" :key="mark" :class="{ lit: mark <= level }" />
  </span>
</template>

<style scoped>
.level-marks {
  display: inline-flex;
  align-items: center;
  gap: calc(var(--mark, 0.75em) * 0.1);
}

i {
  width: var(--mark, 0.75em);
  height: var(--mark, 0.75em);
  background: currentColor;
  opacity: 0.3;
  transform: scale(0.45);
  border-radius: 50%;
}

.lit {
  border-radius: 0;
  clip-path: polygon(50% 0, 66% 30%, 100% 37%, 77% 63%, 81% 97%, 50% 83%, 19% 97%, 23% 63%, 0 37%, 34% 30%);
  opacity: 1;
  transform: none;
}
</style>
