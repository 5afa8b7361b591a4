<script setup lang="ts">
import BoardView from '../../game/board/BoardView.vue'
import { t } from '../../kit/i18n/i18n'
import { optionsOf } from '../../kit/i18n/wording'
import ChoiceGroup from '../../kit/ui/ChoiceGroup.vue'
import BalancePanel from './balance/BalancePanel.vue'
import CardsPanel from './cards/CardsPanel.vue'
import { useDraft } from './draft/draft-store'
import { useSelection } from './selection'
import TilesPanel from './tiles/TilesPanel.vue'
import WorkshopBar from './WorkshopBar.vue'
import WorkshopStage from './WorkshopStage.vue'

const editor = useDraft()
const selection = useSelection()
const PANELS = { tiles: TilesPanel, cards: CardsPanel, balance: BalancePanel }

selection.clear()

function problemsIn(tab: string): number {
  const lists = tab === 'cards' ? ['chance', 'luck'] : [tab]
  return editor.problems.filter(({ path }) => lists.includes(String(path?.[0]))).length
}
</script>

<template>
  <div class="workshop stack gap-l" @focusout="editor.endTyping">
    <WorkshopBar class="bar" />
    <div class="preview">
      <BoardView
        v-slot="{ compact }"
        :board="editor.preview"
        :selected="selection.tab === 'cards' ? null : selection.tile"
        @select="selection.reveal(['tiles', $event, 'name'])"
      >
        <WorkshopStage :compact />
      </BoardView>
    </div>
    <section class="panel side stack gap-s" :aria-label="t(`editor.tabs.${selection.tab}`)">
      <ChoiceGroup
        v-slot="{ option }"
        v-model="selection.tab"
        class="tabs"
        :label="t('editor.tabs.label')"
        :options="optionsOf(['tiles', 'cards', 'balance'], 'editor.tabs')"
        hide-label
      >
        {{ option.label }}
        <span v-if="problemsIn(option.value)" class="count text-white text-xs">
          <span aria-hidden="true">{{ problemsIn(option.value) }}</span>
          <span class="visually-hidden">{{ t('editor.problemCount', problemsIn(option.value)) }}</span>
        </span>
      </ChoiceGroup>
      <component :is="PANELS[selection.tab]" class="scroller relative stack gap-l" />
    </section>
  </div>
</template>

<style scoped>
.workshop {
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(min(22rem, 55vw), 31vw, 30rem);
  height: 100dvh;
  padding: var(--space-l);
}

.bar {
  grid-column: 1 / -1;
}

.side {
  grid-template-rows: auto minmax(0, 1fr);
  padding: var(--space-l) 0 0;
  overflow: hidden;
}

.tabs {
  margin-inline: var(--space-l);
}

.scroller {
  padding: var(--space-s) var(--space-l) var(--space-xl);
  overflow-y: auto;
  scroll-padding-block: 2.5rem;
}

.count {
  min-width: 1.5em;
  border-radius: var(--radius-round);
  background: var(--ink-danger);
  line-height: 1.5;
}

[data-layout='phone'] .workshop {
  grid-template: auto min(104vw, 60dvh + 2rem) auto / minmax(0, 1fr);
  gap: var(--space-s);
  height: auto;
  padding: 0 var(--space-xs) var(--space-m);
}

[data-layout='phone'] .bar {
  position: sticky;
  z-index: 2;
  top: 0;
  margin-inline: calc(-1 * var(--space-xs));
  padding: var(--space-m);
  background: var(--night);
}

[data-layout='phone'] :is(.scroller, .side) {
  overflow: visible;
}

[data-layout='phone'] .workshop :deep(:is(li, input, .board-name)) {
  scroll-margin-block: 4.5rem 1rem;
}
</style>
