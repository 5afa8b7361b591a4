<script setup lang="ts">
import { watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameInfo } from '../../../protocol/host-messages'
import BoardView from '../../game/board/BoardView.vue'
import { provideControls } from '../../game/controls/controls'
import { useShortcuts } from '../../game/controls/shortcuts'
import LiveAnnouncer from '../../game/stage/LiveAnnouncer.vue'
import { useCues } from '../../game/shown/cues'
import FlyingPops from '../../game/stage/FlyingPops.vue'
import ReactionBubbles from '../../game/stage/ReactionBubbles.vue'
import { provideTable } from '../../game/shown/table'
import { useAwake } from './awake'
import { useTvChoice } from '../../game/session/tv-choice'
import TvBanners from './TvBanners.vue'
import TvControls from './TvControls.vue'
import TvCrowd from './TvCrowd.vue'
import TvDesk from './TvDesk.vue'
import TvFinale from './TvFinale.vue'
import TvSide from './TvSide.vue'
import TvStage from './TvStage.vue'
import TradeButton from '../../game/trade/TradeButton.vue'

const props = defineProps<{ game: GameInfo }>()
const { t } = useI18n()
const tv = useTvChoice()
const table = provideTable(props.game)
const { frame, state, beat, journey, inspected, selected, mySeats, myTurn, canTrade } = table
const controls = provideControls(table)
const awake = useAwake()
useCues(table)
// A player's keys for the log and the groups lead to where those are.
useShortcuts(table, controls, () => mySeats.value.length > 0 && tv.choose(false))

watch(myTurn, () => (inspected.value = null))

function select(tile: number): void {
  if (mySeats.value.length > 0) inspected.value = tile === selected.value ? null : { tile }
}
</script>

<template>
  <TvFinale v-if="controls.over.value" :awake />
  <main
    v-else
    class="tv"
    :class="{ asleep: !awake }"
    data-testid="table"
    data-tv
    :data-moves="frame.moves"
    :data-settled="!beat"
  >
    <h1 class="visually-hidden">{{ t('table.title') }}</h1>
    <TvControls :awake>
      <TradeButton v-if="canTrade && mySeats.length > 0" />
    </TvControls>
    <BoardView
      :board="game.board"
      :rules="game.rules"
      :players="game.players"
      :state
      :selected
      :builds="controls.builds.value"
      :picks="controls.picks.value"
      :journey
      large-text
      @select="select"
      @build="controls.send({ type: 'build', tile: $event })"
    >
      <TvStage>
        <TvBanners class="notices" :awake />
        <TvDesk v-if="myTurn" />
        <TvCrowd v-show="!myTurn" />
      </TvStage>
    </BoardView>
    <TvSide />
    <FlyingPops />
    <ReactionBubbles />
    <LiveAnnouncer :hint="null" />
  </main>
</template>

<style scoped>
.tv {
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 66rem) 20rem;
  justify-content: center;
  gap: 0.6rem;
  padding: 0.5rem;
  overflow: hidden;
  background: radial-gradient(90% 80% at 40% 50%, #2c1470, var(--night));
  text-rendering: geometricPrecision;
}

.asleep,
.asleep :deep(.ring *) {
  cursor: none;
}

.notices {
  position: relative;
  z-index: 1;
  flex: none;
  margin: 0 1.2rem 0.3rem;
}
</style>
