<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import DrawnCard from '../../../game/stage/DrawnCard.vue'
import GameLog from '../../../game/log/GameLog.vue'
import InspectPanel from './InspectPanel.vue'
import MyGroups from '../../../game/deeds/MyGroups.vue'
import { adviceText } from '../../../game/controls/next-step'
import { useTable } from '../../../game/shown/table'
import TileDetails from '../../../game/deeds/TileDetails.vue'
import TurnWords from '../../../game/stage/TurnWords.vue'
import { useQuestionParts } from '../../../game/questions/player-questions'

const { t } = useI18n()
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
  <div ref="sheet" class="sheet" tabindex="0" role="group" :aria-label="t('table.details')" data-anchor="log">
    <InspectPanel v-if="inspected" />
    <MyGroups v-else-if="tab === 'groups' && me !== null" :seat="me" docked />
    <GameLog v-else-if="tab === 'log'" />
    <template v-else-if="parts.prompt">
      <component :is="parts.prompt" :question :class="{ lot: parts.scene }" />
      <slot />
    </template>
    <template v-else>
      <slot />
      <TurnWords class="told" />
      <DrawnCard v-if="card?.fresh && !onGroup" class="extra" :drawn="card.drawn" size="medium" />
      <TileDetails v-else-if="here !== undefined" class="extra" :tile="here" />
    </template>
  </div>
  <p v-if="reminding" class="reminder" data-testid="offer-reminder">
    {{ adviceText(view, []) }}
  </p>
</template>

<style scoped>
.sheet {
  --picture-width: 0.9em;
  position: relative;
  display: grid;
  flex: 1 1 0;
  grid-auto-rows: max-content;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 5px;
  min-height: 0;
  padding: 3px 3px 6px;
  overflow: hidden auto;
  outline-offset: -2px;
  container-type: size;

  /* What goes on below the edge fades out, and so reads as something to scroll to. */
  mask-image: linear-gradient(to top, #0000, #000 8px);
}

/* Zoomed in, or with large text, the table scrolls rather than leave the sheet no room. */
@media (max-height: 32em) and (max-aspect-ratio: 6/5), (max-height: 18em) {
  .sheet {
    min-height: 8em;
  }
}

/* Several paddles may leave no more than a sliver. */
@container (max-height: 60px) {
  .sheet > .lot,
  .sheet > .lot ~ :deep(*) {
    display: none;
  }
}

/* The stage and the board show these too, and the top edge of one would only be in the way. */
@container (max-height: 9em) {
  .sheet > .extra {
    display: none;
  }
}

.reminder {
  color: var(--gold);
  font: 500 max(0.75rem, 0.92em) / 1.1 var(--font-display);
  text-align: center;
}

.sheet > :deep(:is(.told, .mine, .log)),
.reminder {
  padding: 0.3em;
  border-radius: 0.9em;
  background: var(--night);
}

.told:empty {
  display: none;
}

/* What to do comes before what has happened, which may be scrolled to. */
.told :deep(.advice) {
  order: -1;
}

.told {
  font-size: max(0.75rem, 0.92em);
}
</style>
