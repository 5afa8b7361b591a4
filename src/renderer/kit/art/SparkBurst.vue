<script setup lang="ts">
// Hearts and sparkles that fly out from the middle of their parent, in gold and in its `--colour`, or else pink.
import { heart, sparkle } from './shapes'

defineProps<{ sparks: number; size: string; reach: string; seconds: number }>()
</script>

<template>
  <svg
    v-for="spark in sparks"
    :key="spark"
    viewBox="0 0 20 20"
    :style="{ width: size, '--turn': spark / sparks, '--reach': reach, '--time': `${seconds}s` }"
  >
    <path :d="(spark % 2 ? heart : sparkle)(10, 10, 9)" />
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  opacity: 0;
  fill: var(--colour, var(--accent));
  animation: burst var(--time) ease-out;
}

svg:nth-child(even) {
  animation-duration: calc(var(--time) * 0.75);
  fill: var(--gold);
}

@keyframes burst {
  from {
    transform: rotate(calc(var(--turn) * 1turn)) translateY(0);
  }

  10%,
  70% {
    opacity: 1;
  }

  to {
    transform: rotate(calc(var(--turn) * 1turn)) translateY(calc(-1 * var(--reach)));
  }
}
</style>
