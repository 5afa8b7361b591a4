<script setup lang="ts">
import { computed } from 'vue'
import type { GameInfo } from '../../../protocol/host-messages'
import { provideCardPlay } from '../../game/backstage/card-play'
import HitNotice from '../../game/backstage/HitNotice.vue'
import BoardView from '../../game/board/BoardView.vue'
import StageGoals from '../../game/career/StageGoals.vue'
import { provideControls } from '../../game/controls/controls'
import { useCues } from '../../game/shown/cues'
import { useCurrentHint } from '../../game/hints/current-hint'
import FlyingPops from '../../game/stage/FlyingPops.vue'
import HintCard from '../../game/hints/HintCard.vue'
import LiveAnnouncer from '../../game/stage/LiveAnnouncer.vue'
import { moodOf, useCall } from '../../game/stage/mood'
import { PLAYER_QUESTIONS } from '../../game/questions/player-questions'
import ReactionBubbles from '../../game/stage/ReactionBubbles.vue'
import { t } from '../../kit/i18n/i18n'
import { useLayout } from '../../kit/ui/layout'
import DockTabs from './panel/DockTabs.vue'
import DockSheet from './panel/DockSheet.vue'
import DockTray from './panel/DockTray.vue'
import SideLists from './panel/SideLists.vue'
import ExitCard from './players/ExitCard.vue'
import PlayerList from './players/PlayerList.vue'
import GameBanners from '../../game/banners/GameBanners.vue'
import TradeDock from '../../game/trade/TradeDock.vue'
import { provideTable } from '../../game/shown/table'
import LaptopStage from './stage/LaptopStage.vue'
import PhoneStage from './stage/PhoneStage.vue'
import TableTools from './TableTools.vue'
import FinaleScreen from './FinaleScreen.vue'

const props = defineProps<{ game: GameInfo }>()
const table = provideTable(props.game)
const { frame, state, question, beat, journey, inspected, selected, desk, canTrade, skip } = table
const controls = provideControls(table)
const { card, chosen } = provideCardPlay(table, controls)
const hint = useCurrentHint(table)
const call = useCall(table)
const mood = computed(() => moodOf(call.value))
useCues(table)

const { layout } = useLayout()
/** A laptop is played on its stage. A phone, held either way, is played in the dock. */
const laptop = computed(() => layout.value === 'laptop')
const screen = computed(() => PLAYER_QUESTIONS[question.value?.kind ?? 'turn'].screen)
/** It stays mounted, so that a trade's draft is still there afterwards. */
const underScreen = computed(() => screen.value && { visibility: 'hidden' as const })
const moves = computed(() => frame.value.moves)
const settled = computed(() => beat.value === null)
const builds = computed(() => (laptop.value ? controls.builds.value : undefined))

function hurry({ target }: MouseEvent): void {
  if (target instanceof Element && !target.closest('[data-anchor="actions"]') && controls.animating.value) skip()
}
</script>

<template>
  <FinaleScreen v-if="controls.over.value" />
  <main
    v-else
    class="table"
    :class="[layout, mood, desk, { aiming: card }]"
    :data-mood="mood"
    data-testid="table"
    :data-moves="moves"
    :data-settled="settled"
  >
    <h1 class="visually-hidden">{{ t('table.title') }}</h1>
    <!-- The layouts share these elements, so that turning a phone loses no draft, focus or open dialog. -->
    <div class="hall" :style="underScreen">
      <div class="board-place" @click.capture="hurry">
        <BoardView
          :board="game.board"
          :rules="game.rules"
          :players="game.players"
          :state
          :selected="chosen?.tile ?? selected"
          :builds
          :picks="controls.picks.value"
          :journey
          @select="inspected = $event === selected ? null : { tile: $event }"
          @build="controls.send({ type: 'build', tile: $event })"
        >
          <component :is="laptop ? LaptopStage : PhoneStage" :call />
        </BoardView>
      </div>
      <div class="players scrolls"><PlayerList :brief="!laptop" /></div>
    </div>
    <div class="dock flex-stack" :style="underScreen">
      <TableTools v-if="!screen" class="tools"><DockTabs v-if="!laptop" /></TableTools>
      <GameBanners v-if="!screen" class="notices scrolls" />
      <div class="room flex-stack">
        <ExitCard />
        <HitNotice v-if="!desk" />
        <component :is="laptop ? SideLists : DockSheet" v-show="!desk"
          ><HintCard v-model="hint" /><StageGoals class="goals" :brief="!laptop" :hinted="!!hint"
        /></component>
        <TradeDock v-if="canTrade" :gives-way="!laptop" />
      </div>
      <DockTray v-if="!laptop" class="tray scrolls" />
    </div>
    <component :is="screen" v-if="screen" :question />
    <FlyingPops />
    <ReactionBubbles />
    <LiveAnnouncer :hint />
  </main>
</template>

<style scoped src="./layouts.css"></style>
