<script setup lang="ts">
import type { QuestionOf } from '../../../engine/question'
import ShowStage from '../../game/shows/ShowStage.vue'
import TvBanners from './TvBanners.vue'

defineProps<{ question: QuestionOf<'show'> }>()
</script>

<template>
  <ShowStage class="tv-show" :question>
    <template #banners><TvBanners class="notices" /></template>
  </ShowStage>
</template>

<style scoped>
/* It lies over the board, and leaves the standings beside it. */
.tv-show {
  --picture-height: 9em;
  --stake-size: var(--text-m);
  --result-size: calc(var(--text-xl) * 1.15);
  position: absolute;
  inset: 0;
  z-index: 4;
  grid-area: 1 / 1 / 2 / 2;
  border-radius: var(--radius-large);
}

.tv-show :deep(header:not(dialog *)) {
  font-size: var(--text-xl);
  text-align: center;
}

/* With seats of its own, it needs the room for buttons. */
.tv-show :deep(.ready:not(:has(button))) {
  font-size: var(--text-xl);
}

.notices {
  margin-inline: var(--space-xl);
}
</style>
