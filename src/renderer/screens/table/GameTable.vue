<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameInfo } from '../../../protocol/host-messages'
import BoardView from '../../game/board/BoardView.vue'
import { provideControls } from '../../game/controls/controls'
import { useCues } from '../../game/shown/cues'
import { useCurrentHint } from '../../game/hints/current-hint'
import FlyingPops from '../../game/stage/FlyingPops.vue'
import HintCard from '../../game/hints/HintCard.vue'
import LiveAnnouncer from '../../game/stage/LiveAnnouncer.vue'
import { moodOf, useCall } from '../../game/stage/mood'
import ReactionBubbles from '../../game/stage/ReactionBubbles.vue'
import SidePanel from './panel/SidePanel.vue'
import { provideTable } from '../../game/shown/table'
import TableStage from './TableStage.vue'
import FinaleScreen from './FinaleScreen.vue'

const props = defineProps<{ game: GameInfo }>()
const { t } = useI18n()
const table = provideTable(props.game)
const { frame, state, beat, journey, inspected, selected, skip } = table
const controls = provideControls(table)
const hint = useCurrentHint(table)
const call = useCall(table)
const mood = computed(() => moodOf(call.value))
useCues(table)

/** In ems, so that large text gets the layout of a smaller screen. */
const wide = useMediaQuery('(min-width: 61.25em) and (min-height: 36.875em) and (min-aspect-ratio: 6/5)')
const moves = computed(() => frame.value.moves)
const settled = computed(() => beat.value === null)
const builds = computed(() => (wide.value ? controls.builds.value : undefined))

function hurry({ target }: MouseEvent): void {
  if (target instanceof Element && !target.closest('[data-anchor="actions"]') && controls.animating.value) skip()
}
</script>

<template>
  <FinaleScreen v-if="controls.over.value" />
  <main
    v-else
    class="table"
    :class="{ wide }"
    :data-mood="mood"
    data-testid="table"
    :data-moves="moves"
    :data-settled="settled"
  >
    <h1 class="visually-hidden">{{ t('table.title') }}</h1>
    <div class="board" @click.capture="hurry">
      <BoardView
        v-slot="{ compact }"
        :board="game.board"
        :rules="game.rules"
        :players="game.players"
        :state
        :selected
        :builds
        :picks="controls.picks.value"
        :journey
        @select="inspected = $event === selected ? null : { tile: $event }"
        @build="controls.send({ type: 'build', tile: $event })"
      >
        <TableStage :docked="!wide" :compact :call />
      </BoardView>
    </div>
    <SidePanel :docked="!wide" :mood><HintCard v-model="hint" /></SidePanel>
    <FlyingPops />
    <ReactionBubbles />
    <LiveAnnouncer :hint />
  </main>
</template>

<style scoped>
.table {
  --edge: 4px;
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: clamp(min(304px, 100dvh - 76px), 100dvh - 24.2em, max(304px, 122vw)) minmax(min-content, 1fr) / minmax(
      0,
      1fr
    );
  gap: var(--edge);
  padding: max(var(--edge), env(safe-area-inset-top)) max(var(--edge), env(safe-area-inset-right))
    max(var(--edge), env(safe-area-inset-bottom)) max(var(--edge), env(safe-area-inset-left));
  overflow: hidden auto;
  background: radial-gradient(90% 80% at 40% 50%, #2c1470, var(--night));
  font-size: clamp(0.8125rem, 3.7vmin, 1rem);
  text-rendering: geometricPrecision;
  font-kerning: none;
}

.board {
  min-width: 0;
  min-height: 0;
}

/* Zoomed in this far, the board is moved about in its place, and the buttons stay. */
@media (max-width: 319px),
  (max-height: 299px),
  (max-width: 559px) and (min-aspect-ratio: 6/5),
  (max-height: 379px) and (max-aspect-ratio: 6/5) {
  .table > .board {
    overflow: auto;
  }

  .table > .board > * {
    min-width: 312px;
    min-height: 292px;
  }
}

/* The dock is wide enough for six buttons of 44 px. */
@media (min-aspect-ratio: 6/5) {
  .table {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(min(286px, 48vw), 34vw + 1rem, 21.25rem);
    font-size: 0.8125rem;
  }
}

.table.wide {
  --edge: 1vh;
  grid-template: minmax(0, 1fr) / minmax(0, 150vh) clamp(16.5rem, 22vw, 46vh);
  justify-content: center;
  font-size: max(0.8125rem, min(1.85vh, 1.1vw));
}
</style>
