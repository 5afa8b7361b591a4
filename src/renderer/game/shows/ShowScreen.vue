<script setup lang="ts">
import { computed } from 'vue'
import type { QuestionOf } from '../../../engine/question'
import BannerList from '../banners/BannerList.vue'
import { useGameBanners } from '../banners/game-banners'
import { useOutcomeNotices } from '../banners/outcomes'
import GameMenu from '../menu/GameMenu.vue'
import ShowStage from './ShowStage.vue'

defineProps<{ question: QuestionOf<'show'> }>()
const all = useGameBanners()
useOutcomeNotices()

/** The rest can wait until after the show. */
const banners = computed(() => all.value.filter(({ urgent }) => urgent))
</script>

<template>
  <ShowStage class="show-screen" :question>
    <template #menu><GameMenu /></template>
    <template #banners><BannerList class="banners" :banners :most="1" /></template>
  </ShowStage>
</template>

<style scoped>
.show-screen {
  position: fixed;
  inset: 0;
  z-index: 4;
  padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
  font-size: max(1rem, 2.6vmin);
}

.banners {
  margin-inline: var(--space-m);
}

/* Nothing may move under a performer's finger. */
.show-screen:has([data-unguarded]) > .banners {
  position: absolute;
  z-index: 1;
  inset-inline: 0 var(--target);
}
</style>
