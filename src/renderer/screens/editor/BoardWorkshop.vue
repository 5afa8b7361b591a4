<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Board } from '../../../engine/board/board'
import BoardView from '../../game/board/BoardView.vue'
import ChoiceGroup from '../../kit/ui/ChoiceGroup.vue'
import BalancePanel from './balance/BalancePanel.vue'
import CardsPanel from './cards/CardsPanel.vue'
import { useDraft } from './draft/draft-store'
import { useSelection } from './selection'
import TilesPanel from './tiles/TilesPanel.vue'
import WorkshopBar from './WorkshopBar.vue'
import WorkshopStage from './WorkshopStage.vue'

const emit = defineEmits<{ export: [board: Board] }>()

const { t } = useI18n()
const editor = useDraft()
const selection = useSelection()
const PANELS = { tiles: TilesPanel, cards: CardsPanel, balance: BalancePanel }
const tabs = computed(() =>
  (['tiles', 'cards', 'balance'] as const).map((value) => ({ value, label: t(`editor.tabs.${value}`) })),
)

selection.clear()

function problemsIn(tab: string): number {
  const lists = tab === 'cards' ? ['chance', 'luck'] : [tab]
  return editor.problems.filter(({ path }) => lists.includes(String(path?.[0]))).length
}
</script>

<template>
  <div class="workshop" @focusout="editor.endTyping">
    <WorkshopBar class="bar" @export="emit('export', $event)" />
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
    <section class="panel side" :aria-label="t(`editor.tabs.${selection.tab}`)">
      <ChoiceGroup
        v-slot="{ option }"
        v-model="selection.tab"
        class="tabs"
        :label="t('editor.tabs.label')"
        :options="tabs"
        hide-label
      >
        {{ option.label }}
        <span v-if="problemsIn(option.value)" class="count">
          <span aria-hidden="true">{{ problemsIn(option.value) }}</span>
          <span class="visually-hidden">{{ t('editor.problemCount', problemsIn(option.value)) }}</span>
        </span>
      </ChoiceGroup>
      <component :is="PANELS[selection.tab]" class="scroller" />
    </section>
  </div>
</template>

<style scoped>
.workshop {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(22rem, 31vw, 30rem);
  gap: 0.75rem;
  height: 100dvh;
  padding: 0.625rem 0.75rem 0.75rem;
}

.bar {
  grid-column: 1 / -1;
}

.side {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  padding: 0;
  overflow: hidden;
}

.tabs {
  margin: 0.625rem 0.625rem 0.375rem;
}

.scroller {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.75rem;
  padding: 0.375rem 0.625rem 1rem;
  overflow-y: auto;
  scroll-padding-block: 2.5rem;
}

.count {
  min-width: 1.5em;
  border-radius: 1em;
  background: var(--ink-danger);
  color: #fff;
  font-size: 0.8125rem;
  line-height: 1.5;
}

@media (max-width: 740px), (orientation: portrait) {
  .workshop {
    grid-template: auto min(104vw, 60dvh + 2rem) auto / minmax(0, 1fr);
    gap: 0.375rem;
    height: auto;
    padding: 0 0.25rem 0.5rem;
  }

  .bar {
    position: sticky;
    z-index: 2;
    top: 0;
    margin-inline: -0.25rem;
    padding: 0.375rem 0.5rem 0.625rem;
    background: var(--night);
  }

  .scroller,
  .side {
    overflow: visible;
  }

  .workshop :deep(:is(li, input, .board-name)) {
    scroll-margin-block: 4.5rem 1rem;
  }
}
</style>
