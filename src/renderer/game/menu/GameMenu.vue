<script setup lang="ts">
import { computed, onUnmounted, ref } from 'vue'
import IconRules from '~icons/ph/book-open-text-fill'
import IconAlbum from '~icons/ph/cards-fill'
import IconDice from '~icons/ph/dice-five-fill'
import IconSettings from '~icons/ph/gear-six-fill'
import IconPictures from '~icons/ph/images-fill'
import IconMenu from '~icons/ph/list-bold'
import IconPause from '~icons/ph/pause-fill'
import IconPlay from '~icons/ph/play-fill'
import IconInvite from '~icons/ph/qr-code-bold'
import IconBot from '~icons/ph/robot-fill'
import IconLeave from '~icons/ph/sign-out-bold'
import { useRemote } from '../crowd/remote'
import RemoteChoice from '../crowd/RemoteChoice.vue'
import DicePage from '../fairness/DicePage.vue'
import { useRoomLeague } from '../league/room-league'
import InviteCard from '../invite/InviteCard.vue'
import { useFirewall } from '../session/firewall'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'
import { useScreen } from '../session/screen'
import { t } from '../../kit/i18n/i18n'
import IconButton from '../../kit/ui/IconButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import { usePeople } from '../seats/people'
import PeopleControls from '../seats/PeopleControls.vue'
import { useSeatClaims } from '../seats/seat-claims'
import CalmShowsChoice from './CalmShowsChoice.vue'
import TurnTimerChoice from './TurnTimerChoice.vue'
import RoomAlbums from '../album/RoomAlbums.vue'

const room = useRoom()
const match = useMatch()
const screen = useScreen()
const people = usePeople()
const claims = useSeatClaims()
const remote = useRemote()
const league = useRoomLeague()
const page = ref<'menu' | 'dice' | 'album' | null>(null)

/** After the game a seat can only be asked for or given away. */
const listed = computed(() => {
  if (room.view?.phase === 'playing') return people.all
  return room.view?.hosting ? room.view.players.filter(({ bot }) => !bot) : claims.available
})

const entries = computed(() => {
  const { view } = room
  const paused = view?.paused ?? false
  const canPause = remote.mayDirect && view?.phase === 'playing'
  const exit = people.mine.length > 0 ? 'menu.exit.entry' : 'menu.exit.deeds.leave'
  const chooseBot = () => (screen.dialog = 'botSeat')
  const showPictures = () => (screen.picturesOf = match.info?.board ?? null)
  const togglePause = () => room.tell({ type: 'configure', paused: !paused })
  return [
    { id: 'rules', label: 'rules.title', icon: IconRules, act: () => (screen.dialog = 'ruleBook') },
    { id: 'dice', label: 'menu.dice', icon: IconDice, act: () => (page.value = 'dice') },
    league.hasCards && { id: 'album', label: 'menu.album', icon: IconAlbum, act: () => (page.value = 'album') },
    view?.hosting && { id: 'pictures', label: 'menu.pictures', icon: IconPictures, act: showPictures },
    { id: 'settings', label: 'settings.title', icon: IconSettings, act: () => (screen.dialog = 'settings') },
    (view?.invite || claims.bots[0]) && { id: 'invite', label: 'menu.invite', icon: IconInvite, act: invite },
    claims.mayTakeBot && { id: 'bot-seat', label: 'menu.action.takeBotSeat', icon: IconBot, act: chooseBot },
    canPause && !paused && { id: 'pause', label: 'menu.pause', icon: IconPause, act: togglePause },
    canPause && paused && { id: 'resume', label: 'menu.action.resume', icon: IconPlay, act: togglePause },
    { id: 'leave', label: exit, icon: IconLeave, act: () => (screen.dialog = 'leave') },
  ].flatMap((entry) => entry || [])
})

// The next screen has no such dialog, and the next game must not open with it.
onUnmounted(() => screen.dialog === 'invite' && (screen.dialog = null))

/** A solo game opens to whoever is shown its code. */
async function invite(): Promise<void> {
  const [firewall, isSolo] = [useFirewall(), !room.view?.invite]
  if (isSolo && firewall.asksBefore('hosting') && !(await firewall.explain('hosting'))) return
  if (!isSolo || !(await room.tell({ type: 'configure', access: 'private' }))) screen.dialog = 'invite'
}

function choose(act: () => unknown): void {
  page.value = null
  act()
}
</script>

<template>
  <div class="game-menu">
    <IconButton :icon="IconMenu" :label="t('menu.title')" data-testid="game-menu" @press="page = 'menu'" />

    <AppDialog :open="page === 'menu'" :title="t('menu.title')" @update:open="page = null">
      <div class="stack gap-xl">
        <div class="entries cluster">
          <button
            v-for="{ id, label, icon, act } in entries"
            :key="id"
            class="centred gap-xs rounded"
            type="button"
            :data-testid="`menu-${id}`"
            @click="choose(act)"
          >
            <component :is="icon" class="text-accent text-xl" aria-hidden="true" />{{ t(label) }}
          </button>
        </div>
        <section v-if="room.view?.invite && listed.length > 0" class="stack">
          <h3>{{ t('common.players') }}</h3>
          <PeopleControls :view="room.view" :listed @claimed="page = null" />
        </section>
        <TurnTimerChoice v-if="room.view?.hosting && people.all.length > 0" :view="room.view" />
        <CalmShowsChoice v-if="room.view" :view="room.view" />
        <RemoteChoice v-if="room.view" :view="room.view" />
      </div>
    </AppDialog>

    <AppDialog :open="page === 'dice'" :title="t('menu.dice')" size="large" @update:open="page = null">
      <DicePage />
    </AppDialog>

    <AppDialog :open="page === 'album'" :title="t('menu.album')" size="large" @update:open="page = null">
      <RoomAlbums />
    </AppDialog>

    <AppDialog
      :open="screen.dialog === 'invite'"
      :title="t('lobby.invite.title')"
      size="small"
      @update:open="screen.dialog = null"
    >
      <div class="stack">
        <p>{{ t('menu.inviteText') }}</p>
        <InviteCard v-if="room.view?.invite" :view="room.view" :invite="room.view.invite" />
      </div>
    </AppDialog>
  </div>
</template>

<style scoped>
.game-menu {
  display: inline-flex;
}

.entries {
  align-items: stretch;
}

.entries button {
  flex: 1 1 max(5.5em, 22%);
  min-height: 5.25em;
  padding: var(--space-m) var(--space-xs);
  border: 1px solid var(--line);
  background: var(--panel-raised);
  font: 500 var(--text-m) / 1.15 var(--font-display);
}

.entries button:hover {
  border-color: var(--accent);
}
</style>
