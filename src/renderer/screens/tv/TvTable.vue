<script setup lang="ts">
import { type Component, computed, watch } from 'vue'
import type { GameInfo } from '../../../protocol/host-messages'
import { provideCardPlay } from '../../game/backstage/card-play'
import BoardView from '../../game/board/BoardView.vue'
import { provideControls } from '../../game/controls/controls'
import { useShortcuts } from '../../game/controls/shortcuts'
import LiveAnnouncer from '../../game/stage/LiveAnnouncer.vue'
import { useCues } from '../../game/shown/cues'
import FlyingPops from '../../game/stage/FlyingPops.vue'
import ReactionBubbles from '../../game/stage/ReactionBubbles.vue'
import { provideTable } from '../../game/shown/table'
import { useTvChoice } from '../../game/session/tv-choice'
import { t } from '../../kit/i18n/i18n'
import { TV_QUESTIONS } from './tv-questions'
import TvBanners from './TvBanners.vue'
import TvControls from './TvControls.vue'
import TvCrowd from './TvCrowd.vue'
import TvDesk from './TvDesk.vue'
import TvFinale from './TvFinale.vue'
import TvScreen from './TvScreen.vue'
import TvSide from './TvSide.vue'
import TvStage from './TvStage.vue'
import TradeButton from '../../game/trade/TradeButton.vue'

const props = defineProps<{ game: GameInfo }>()
const tv = useTvChoice()
const table = provideTable(props.game)
const { frame, state, question, beat, journey, inspected, selected, mySeats, myTurn, canTrade } = table
const controls = provideControls(table)
const screen = computed((): Component | undefined => TV_QUESTIONS[question.value?.kind ?? 'turn'].screen)
const { chosen } = provideCardPlay(table, controls)
useCues(table)
// A player's keys for the log and the groups lead to where those are.
useShortcuts(table, controls, () => mySeats.value.length > 0 && tv.choose(false))

watch(myTurn, () => (inspected.value = null))

function select(tile: number): void {
  if (mySeats.value.length > 0) inspected.value = tile === selected.value ? null : { tile }
}
</script>

<template>
  <TvFinale v-if="controls.over.value" />
  <TvScreen v-else class="tv" data-testid="table" :data-moves="frame.moves" :data-settled="!beat">
    <h1 class="visually-hidden">{{ t('table.title') }}</h1>
    <BoardView
      :class="{ covered: screen }"
      :board="game.board"
      :rules="game.rules"
      :players="game.players"
      :state
      :selected="chosen?.tile ?? selected"
      :builds="controls.builds.value"
      :picks="controls.picks.value"
      :journey
      large-text
      @select="select"
      @build="controls.send({ type: 'build', tile: $event })"
    >
      <TvStage>
        <TvBanners v-if="!screen" class="notices" />
        <TvDesk v-if="myTurn && !screen" />
        <TvCrowd v-show="!myTurn" />
      </TvStage>
    </BoardView>
    <component :is="screen" v-if="screen" :question />
    <TvSide>
      <TvControls class="text-xs"><TradeButton v-if="canTrade && mySeats.length > 0 && !screen" /></TvControls>
    </TvSide>
    <FlyingPops />
    <ReactionBubbles />
    <LiveAnnouncer :hint="null" />
  </TvScreen>
</template>

<style scoped>
.tv {
  grid-template: minmax(0, 1fr) / minmax(0, 66rem) 20rem;
  gap: var(--space-m);
  padding: var(--space-m);
  background: radial-gradient(90% 80% at 40% 50%, var(--panel), var(--night));
}

.covered {
  visibility: hidden;
}

.notices {
  z-index: 1;
  margin: 0 var(--space-xl) var(--space-xs);
}
</style>
