<script setup lang="ts">
import { useAwake } from './awake'

const awake = useAwake()
</script>

<template>
  <main class="tv-screen justify-centre" :class="{ asleep: !awake }"><slot /></main>
</template>

<style scoped>
.tv-screen {
  position: fixed;
  inset: 0;
  display: grid;
  overflow: hidden;
  text-rendering: geometricPrecision;
}

.asleep,
.asleep :deep(.ring *) {
  cursor: none;
}

/* For whoever comes to the keys. Unseen, it is still there for the keyboard and for a screen reader. */
.asleep :deep(.when-awake) {
  opacity: 0;
  transition: opacity 0.25s;
}

/* A mouse shows it on its way there. A finger's first tap only shows it. */
@media (hover: none) {
  .asleep :deep(.when-awake button:not(dialog *)) {
    pointer-events: none;
  }
}
</style>
