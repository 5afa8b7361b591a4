<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import IconBot from '~icons/ph/robot-fill'
import IconShuffle from '~icons/ph/shuffle-bold'
import IconPerson from '~icons/ph/user-plus-fill'
import { MAX_PLAYERS } from '../../../engine/state'
import { type PlayerView, type RoomView, TOKENS } from '../../../protocol/room-view'
import TokenArt from '../../kit/art/TokenArt.vue'
import RemoteChoice from '../../game/crowd/RemoteChoice.vue'
import { n, t } from '../../kit/i18n/i18n'
import { useRoom } from '../../game/session/room-store'
import { playSound } from '../../kit/sound/sound'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import ConfirmAbout from '../../game/seats/ConfirmAbout.vue'
import SeatCard from './SeatCard.vue'
import SeatForm from './SeatForm.vue'

const { view } = defineProps<{ view: RoomView }>()

const room = useRoom()
const formOpen = ref(false)
const edited = shallowRef<PlayerView>()
const unwanted = shallowRef<PlayerView | null>(null)
const free = computed(() => MAX_PLAYERS - view.players.length)
const understudies = computed(() =>
  TOKENS.filter((token) => view.players.every((player) => player.token !== token)).slice(0, free.value),
)

watch(free, (now, before) => now < before && playSound('join'))

// So that the host does not start without them. The host forgets it with the connection, so it is said again.
watch(
  () => formOpen.value && !edited.value && room.connected,
  (on) => void room.request({ type: 'typing', on }),
)

function openForm(player?: PlayerView): void {
  edited.value = player
  formOpen.value = true
}

const remove = ({ id }: PlayerView) => room.tell({ type: 'removePlayer', player: id })

function askToRemove(player: PlayerView): void {
  if (player.bot || player.mine) void remove(player)
  else unwanted.value = player
}
</script>

<template>
  <section class="panel seats stack">
    <header class="cluster spread row-gap-0">
      <h2>{{ t('common.players') }}</h2>
      <p class="fine-print" aria-live="polite">
        {{ t('join.nearby.seats', { taken: view.players.length, seats: MAX_PLAYERS }) }}
        <template v-if="view.watchers > 0 && view.invite">
          · {{ t('lobby.watchers', { count: n(view.watchers) }) }}
        </template>
      </p>
    </header>
    <ol class="bare">
      <SeatCard
        v-for="player in view.players"
        :key="player.id"
        :player
        :hosting="view.hosting"
        @edit="openForm(player)"
        @remove="askToRemove(player)"
      />
      <li v-for="token in understudies" :key="token" class="free centred gap-xs fine-print rounded">
        <TokenArt :token />
        {{ t('lobby.freeSeat') }}
      </li>
    </ol>
    <div v-if="view.hosting || room.mySeats.length > 0" class="tools cluster filled">
      <AppButton
        v-if="view.hosting"
        :disabled="free === 0"
        data-testid="add-bot"
        @click="room.tell({ type: 'addBot', level: 'normal' })"
      >
        <IconBot aria-hidden="true" />{{ t('lobby.addBot') }}
      </AppButton>
      <AppButton
        v-if="room.mySeats.length > 0"
        variant="ghost"
        :disabled="free === 0"
        data-testid="add-person"
        @click="openForm()"
      >
        <IconPerson aria-hidden="true" />{{ t('lobby.addPerson') }}
      </AppButton>
      <AppButton
        v-if="view.hosting"
        variant="ghost"
        :disabled="view.players.length < 2"
        @click="room.tell({ type: 'shuffleSeats' })"
      >
        <IconShuffle aria-hidden="true" />{{ t('lobby.shuffle') }}
      </AppButton>
    </div>
    <RemoteChoice :view />

    <AppDialog v-model:open="formOpen" :title="t(edited ? 'lobby.seat.editTitle' : 'lobby.seat.anotherTitle')">
      <SeatForm :view :player="edited" @done="formOpen = false" />
    </AppDialog>
    <ConfirmAbout
      v-model="unwanted"
      topic="lobby.removeSeat"
      :text="view.access === 'private' ? 'lobby.removePrivateText' : undefined"
      confirm-testid="remove-confirm"
      danger
      @confirm="remove"
    />
  </section>
</template>

<style scoped>
.seats {
  grid-template-rows: auto 1fr;
}

header {
  align-items: baseline;
}

ol {
  display: grid;
  grid-auto-rows: var(--seat-height, 1fr);
  grid-template-columns: repeat(auto-fit, minmax(var(--seat-width, 26%), 1fr));
  align-content: center;
  gap: clamp(0.625rem, min(1.2vw, 1.7vh), 1.25rem);
}

.free {
  min-height: 5rem;
  border: 2px dashed var(--gloss);
}

.free svg {
  font-size: clamp(2.5rem, 4.5vw, 5rem);
  opacity: 0.2;
  filter: grayscale(0.6);
}

/* On a phone, a whole row of free seats would only push the invite out of sight. */
.free:nth-child(3) ~ .free {
  display: var(--spare-seats, grid);
}

.tools button {
  padding-inline: var(--space-l);
}
</style>
