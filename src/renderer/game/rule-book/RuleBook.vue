<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import type { Board } from '../../../engine/board/board'
import type { HouseRules } from '../../../engine/house-rules'
import { t } from '../../kit/i18n/i18n'
import { optionsOf } from '../../kit/i18n/wording'
import ChoiceGroup from '../../kit/ui/ChoiceGroup.vue'
import { useLayout } from '../../kit/ui/layout'
import CardsChapter from './CardsChapter.vue'
import HouseRulesChapter from './HouseRulesChapter.vue'
import RulesChapter from './RulesChapter.vue'
import ShowsChapter from './ShowsChapter.vue'
import TilesChapter from './TilesChapter.vue'

const CHAPTERS = ['rules', 'house', 'tiles', 'cards', 'shows'] as const

defineProps<{ board: Board; rules: HouseRules }>()

const { layout } = useLayout()
const chapter = ref<(typeof CHAPTERS)[number]>('rules')

const page = useTemplateRef('page')
watch(chapter, () => page.value?.scrollTo(0, 0))
</script>

<template>
  <div class="rule-book stack gap-l">
    <ChoiceGroup
      v-model="chapter"
      :class="{ tight: layout === 'phone' }"
      :label="t('rules.chapter')"
      hide-label
      :options="optionsOf(CHAPTERS, 'rules.chapters')"
    />
    <section ref="page" class="page stack gap-l scrolls" tabindex="0" :aria-label="t(`rules.chapters.${chapter}`)">
      <RulesChapter v-if="chapter === 'rules'" :board :rules />
      <HouseRulesChapter v-else-if="chapter === 'house'" :rules />
      <TilesChapter v-else-if="chapter === 'tiles'" :board :rules />
      <ShowsChapter v-else-if="chapter === 'shows'" />
      <CardsChapter v-else :board :rules />
      <footer class="stack gap-xs fine-print">
        <p>{{ t('rules.fanGame') }}</p>
        <p>{{ t('rules.credits') }}</p>
      </footer>
    </section>
  </div>
</template>

<style scoped>
/* One height for every chapter, so that the tabs stay under the finger. */
.rule-book {
  grid-template-rows: auto minmax(0, 1fr);
  height: min(100dvh - 7.5rem, 60rem);
}

/* The five tabs share one row on a phone. */
.tight :deep(.face) {
  min-width: var(--target);
  padding-inline: var(--space-xs);
  font-size: var(--text-s);
}

.page {
  position: relative;
  margin-inline: calc(-1 * var(--space-s));
  padding-inline: var(--space-s);
  border-radius: var(--radius-small);
  outline-offset: 0;
}

footer {
  padding-top: var(--space-l);
  border-top: 1px solid var(--line);
}
</style>
