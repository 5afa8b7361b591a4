<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import DrawnCard from '../../../game/stage/DrawnCard.vue'
import GameLog from '../../../game/log/GameLog.vue'
import { t } from '../../../kit/i18n/i18n'
import InspectPanel from './InspectPanel.vue'
import MyGroups from '../../../game/deeds/MyGroups.vue'
import { adviceText } from '../../../game/controls/next-step'
import { useTable } from '../../../game/shown/table'
import TileDetails from '../../../game/deeds/TileDetails.vue'
import TurnWords from '../../../game/stage/TurnWords.vue'
import { useQuestionParts } from '../../../game/questions/player-questions'

const { state, question, card, me, myTurn, tab, inspected, showTab, info, view } = useTable()
const parts = useQuestionParts()
const sheet = useTemplateRef('sheet')

const kind = computed(() => question.value?.kind)
/** What the game waits for has gone out of view. */
const reminding = computed(
  () => myTurn.value && ['offer', 'debt'].includes(kind.value ?? '') && (inspected.value || tab.value !== 'now'),
)
const here = computed(() => state.value.players[state.value.turn?.seat ?? -1]?.position)
const onGroup = computed(() => info.board.tiles[here.value ?? -1]?.kind === 'group')

watch(kind, (now) => now === 'offer' && myTurn.value && showTab('now'))
watch([tab, inspected, kind], () => sheet.value?.scrollTo(0, 0))
</script>

<template>
  <div class="flex-stack holder">
    <div
      ref="sheet"
      class="sheet stack gap-s scrolls"
      tabindex="0"
      role="group"
      :aria-label="t('table.details')"
      data-anchor="log"
    >
      <InspectPanel v-if="inspected" />
      <MyGroups v-else-if="tab === 'groups' && me !== null" class="well" :seat="me" />
      <div v-else-if="tab === 'log'" class="spare lines"><GameLog class="well" /></div>
      <template v-else-if="parts.prompt">
        <component :is="parts.prompt" :question />
        <div class="spare"><slot /></div>
      </template>
      <template v-else>
        <slot />
        <div class="spare lines words stack gap-s">
          <TurnWords class="told well text-s" />
          <DrawnCard v-if="card?.fresh && !onGroup" :drawn="card.drawn" size="medium" />
          <TileDetails v-else-if="here !== undefined" :tile="here" />
        </div>
      </template>
    </div>
    <p v-if="reminding" class="pill display text-s text-gold text-centre" data-testid="offer-reminder">
      {{ adviceText(view, []) }}
    </p>
  </div>
</template>

<style scoped>
.holder,
.sheet {
  flex: 1 1 auto;
}

.sheet {
  position: relative;
  grid-auto-rows: max-content;
  padding: 3px 3px 0;
  outline-offset: -2px;
}

.sheet :deep(.well) {
  padding: var(--space-s);
}

.sheet :deep(.goals .star) {
  font-size: var(--text-m);
}

/* The dock does not rise for this. It shows in the room that is left, and the rest is scrolled to. */
.spare {
  grid-auto-rows: max-content;
  height: 0;
}

.lines {
  height: 3.5em;
}

/* A note takes the place of the turn's words, so that the dock need not rise over the players for both. */
.hint ~ .words,
.goals:has(.paper) ~ .words,
.hit + .holder .words {
  height: 0;
}

.told:empty {
  display: none;
}

/* What to do comes before what has happened. */
.told :deep(.advice) {
  order: -1;
}
</style>
