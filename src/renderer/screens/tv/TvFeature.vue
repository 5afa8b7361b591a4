<script setup lang="ts">
import TvGroup from './TvGroup.vue'

/** What holds the middle of the stage for a while: words under each other, beside the group that they are about. */
defineProps<{ tile?: number }>()
</script>

<template>
  <section class="feature inline display wraps justify-centre full-width text-medium">
    <TvGroup v-if="tile !== undefined" class="group" :tile />
    <div class="words stack gap-l items-centre" :class="{ grow: tile === undefined }"><slot /></div>
  </section>
</template>

<style scoped>
.feature {
  gap: var(--space-3xl);
  text-align: center;
}

.feature > .group {
  box-shadow:
    0 0 0 0.12em var(--gold),
    0 0 1.5em var(--glow-gold);
  font-size: var(--text-2xl);
  transform: rotate(-4deg);
  animation: pop-in 0.4s var(--spring);
}

.words {
  min-width: 17em;
}

.words > :deep(svg) {
  color: var(--gold);
  font-size: var(--text-6xl);
}

.words > :deep(.tv-amount) {
  font-size: var(--text-6xl);
  animation: pop-in 0.25s var(--spring);
}

.words > :deep(.lead) {
  font-size: var(--text-xl);
}
</style>
