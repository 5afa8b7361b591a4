<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import GameBanners from '../../../game/banners/GameBanners.vue'
import DockSheet from './DockSheet.vue'
import DockTabs from './DockTabs.vue'
import type { Mood } from '../../../game/stage/mood'
import ExitCard from '../players/ExitCard.vue'
import PlayerList from '../players/PlayerList.vue'
import SideLists from './SideLists.vue'
import TableTools from '../TableTools.vue'
import { useTable } from '../../../game/shown/table'
import { useQuestionParts } from '../../../game/questions/player-questions'
import TradeDock from '../../../game/trade/TradeDock.vue'

/** `docked`: the stage is too small to decide on, so the panel holds the current tile and the buttons too. */
const { docked } = defineProps<{ docked: boolean; mood: Mood }>()
const { info, question, myTurn, inspected, tab, canTrade } = useTable()
const parts = useQuestionParts()

const deciding = computed(() => myTurn.value && ['offer', 'debt'].includes(question.value?.kind ?? ''))
const reading = computed(() => (inspected.value ? 'tile' in inspected.value : tab.value === 'groups'))
const low = useMediaQuery('(max-height: 44em)')
const lowest = useMediaQuery('(max-height: 37em)')
const layout = computed(() => (docked ? 'strip' : low.value && info.players.length > 3 ? 'pairs' : 'full'))
</script>

<template>
  <div class="side" :class="[mood, { docked, deciding, reading }]">
    <PlayerList :layout />
    <TableTools class="above" :docked><DockTabs v-if="docked" /></TableTools>
    <GameBanners class="above notices" :most="lowest ? 1 : low ? 2 : undefined" />
    <DockSheet v-if="docked"><ExitCard /><slot /></DockSheet>
    <template v-else>
      <ExitCard />
      <slot />
      <SideLists />
    </template>
    <TradeDock v-if="canTrade" :docked />
    <div v-if="docked" class="tray">
      <component :is="parts.buttons" docked />
    </div>
  </div>
</template>

<style scoped>
.side {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.45em;
  min-height: 0;
}

.docked {
  gap: 4px;
  padding: 4px 3px 0;
  isolation: isolate;
}

/* The dock lights up, so that a phone on the table can be read from across the room. */
.side.docked::before {
  position: absolute;
  inset: -2px -4px -4px;
  z-index: -1;
  border-radius: 14px 14px 0 0;
  background: var(--lamp);
  opacity: 0;
  transition: opacity 0.25s;
  content: '';
}

.side.docked:not(.waiting)::before {
  opacity: 1;
}

.turn {
  --lamp: var(--lamp-turn);
}

.asked {
  --lamp: var(--lamp-asked);
}

/* Its reactions open over what is below. */
.docked > .tools {
  z-index: 3;
  border-radius: 22px;
  background: var(--night);
}

/* However little room there is, the thing to do stays on the screen. */
.tray {
  position: sticky;
  bottom: -4px;
  z-index: 2;
  flex: none;
  margin: auto -7px -4px;
  padding: 5px 7px 4px;
  border-radius: 26px 26px 0 0;
  background: var(--night);
}

.side:not(.docked) > .above {
  order: -1;
}

.notices {
  flex-shrink: 0.1;
  min-height: 0;
  overflow-y: auto;
}

.docked > .notices {
  flex: none;
}

/* Two banners, one above why a player is out, or the paddles of a shared screen take the players' room on a low screen. */
@media (max-height: 44em) {
  .docked:has(.paddles > * + *) > .players,
  .docked:has(.notices .banner):has(.exit) > .players,
  .docked:has(.notices .banner + .banner) > .players {
    position: absolute;
    inset: 0 0 auto;
    visibility: hidden;
  }
}

/* Four paddles stand tall, and leave no phone room for both a banner and the players. */
.docked:has(.paddles > :nth-child(4)):has(.notices .banner) > .players {
  position: absolute;
  inset: 0 0 auto;
  visibility: hidden;
}

/* On the lowest screens, what must be answered or read takes the players' room. */
@media (max-height: 37em) and (max-aspect-ratio: 6/5), (max-height: 22em) {
  .docked:is(.deciding, .reading) > .players,
  .docked:has(.exit) > .players,
  .docked:has(.notices .next) > .players,
  .docked:has(.notices button + button) > .players {
    position: absolute;
    inset: 0 0 auto;
    visibility: hidden;
  }
}

/* The trade desk takes the room of these. They stay in the layout, so that their dialogs still open. */
.docked:has(> .trade-desk) > :deep(:is(.players, .tools, .sheet, .reminder)),
.side:has(> .trade-desk) > :deep(:is(.hint, .lists)) {
  position: absolute;
  inset: 0 0 auto;
  visibility: hidden;
}
</style>
