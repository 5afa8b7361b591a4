<script setup lang="ts">
import { type AsyncComponentLoader, type Component, computed, defineAsyncComponent, watch, watchEffect } from 'vue'
import StageBackdrop from './kit/art/StageBackdrop.vue'
import ExitDialog from './game/menu/ExitDialog.vue'
import RuleBookDialog from './game/rule-book/RuleBookDialog.vue'
import SeatDialogs from './game/seats/SeatDialogs.vue'
import DoubtDialog from './screens/join/DoubtDialog.vue'
import InvitationDialog from './screens/join/InvitationDialog.vue'
import ProblemScreen from './screens/join/ProblemScreen.vue'
import WaitingScreen from './screens/join/WaitingScreen.vue'
import CareerScreen from './screens/career/CareerScreen.vue'
import HallScreen from './screens/hall/HallScreen.vue'
import LobbyScreen from './screens/lobby/LobbyScreen.vue'
import FirewallDialog from './game/invite/FirewallDialog.vue'
import RecordScreen from './screens/replay/RecordScreen.vue'
import ReplayWindow from './screens/replay/ReplayWindow.vue'
import { shownReplay } from './game/results/shown-replay'
import { useFirewall } from './game/session/firewall'
import { useMatch } from './game/session/match-store'
import { useOwnHost } from './game/session/own-host'
import { useRoom } from './game/session/room-store'
import { useScreen } from './game/session/screen'
import { showFailure } from './game/session/show-failure'
import SettingsDialog from './screens/settings/SettingsDialog.vue'
import StartScreen from './screens/start/StartScreen.vue'
import GameScreen from './screens/GameScreen.vue'
import { useTvChoice } from './game/session/tv-choice'
import { announceTv } from './screens/tv/announce-tv'
import TvLobby from './screens/tv/TvLobby.vue'
import { closeOnBack } from './kit/ui/back'
import { useLayout } from './kit/ui/layout'
import NoticeStack from './kit/ui/NoticeStack.vue'
import { usePresses } from './kit/ui/presses'

const ownHost = useOwnHost()
const firewall = useFirewall()
const room = useRoom()
const match = useMatch()
const screen = useScreen()
const tv = useTvChoice()
const { layout, isTv } = useLayout()

const toStart = () => (screen.open = 'start')

/** Only the editor is fetched on use. If the host is gone by then, it closes again. */
function fetchedOnUse<Part extends Component>(loader: AsyncComponentLoader<Part>, close: () => void) {
  return defineAsyncComponent({
    loader,
    onError(_error, _retry, fail) {
      close()
      showFailure('offline')
      fail()
    },
  })
}

const closePictures = () => (screen.picturesOf = null)
const EditorScreen = fetchedOnUse(() => import('./screens/editor/EditorScreen.vue'), toStart)
const PicturesDialog = fetchedOnUse(() => import('./screens/editor/pictures/PicturesDialog.vue'), closePictures)

const problem = computed(() => room.problem ?? ownHost.fault)

const shown = computed(() => {
  const phase = room.view?.phase
  if (problem.value) return 'problem'
  if ((phase === 'playing' || phase === 'over') && match.latest) return 'table'
  if (screen.quickStart) return screen.open
  if (phase === 'lobby' && room.presence !== 'notOpen') return 'lobby'
  return phase || room.destination ? 'waiting' : screen.open
})

watchEffect(() => (isTv.value = tv.wanted && (shown.value === 'table' || shown.value === 'lobby')))
watchEffect(() => (document.documentElement.dataset.layout = layout.value))
watch(shown, () => window.scrollTo(0, 0))
closeOnBack(() => shown.value === screen.open && screen.open !== 'start', toStart)
usePresses()
announceTv()
</script>

<template>
  <GameScreen v-if="shown === 'table'" />
  <EditorScreen v-else-if="shown === 'editor'" @close="toStart" />
  <RecordScreen v-else-if="shown === 'replay'" @close="toStart" />
  <div v-else class="foyer" data-single-clicks>
    <StageBackdrop class="behind-page" />
    <ProblemScreen v-if="problem" :problem />
    <LobbyScreen v-else-if="shown === 'lobby' && room.view" :view="room.view">
      <TvLobby v-if="tv.wanted" :view="room.view" />
    </LobbyScreen>
    <WaitingScreen v-else-if="shown === 'waiting'" />
    <HallScreen v-else-if="shown === 'hall'" @close="toStart" />
    <CareerScreen v-else-if="shown === 'career'" @close="toStart" />
    <StartScreen v-else />
  </div>
  <ReplayWindow v-if="shownReplay" v-bind="shownReplay" />
  <PicturesDialog v-if="screen.picturesOf" />
  <SettingsDialog />
  <RuleBookDialog />
  <ExitDialog />
  <SeatDialogs />
  <InvitationDialog />
  <FirewallDialog v-if="firewall.question" />
  <DoubtDialog />
  <NoticeStack />
</template>

<style scoped>
/* A large screen is read from the sofa. */
:global(html[data-layout='laptop']:has(.foyer)) {
  font-size: max(100%, min(1vw, 1.8vh));
}

.foyer {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  min-height: 100dvh;
  padding-inline: env(safe-area-inset-left) env(safe-area-inset-right);
  isolation: isolate;
}
</style>
