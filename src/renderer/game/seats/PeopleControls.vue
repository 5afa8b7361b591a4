<script setup lang="ts">
import { ref } from 'vue'
import type { PlayerView, RoomView } from '../../../protocol/room-view'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import { useRoom } from '../session/room-store'
import AppButton from '../../kit/ui/AppButton.vue'
import ConfirmAbout from './ConfirmAbout.vue'
import { usePeople } from './people'
import { useSeatClaims } from './seat-claims'

const { view } = defineProps<{ view: RoomView; listed: PlayerView[] }>()
const emit = defineEmits<{ claimed: [] }>()

const room = useRoom()
const people = usePeople()
const claims = useSeatClaims()
const absent = ref<PlayerView | null>(null)

function status({ away, awaited, standIn }: PlayerView): string {
  const absence = awaited ? t('menu.people.notBack') : away && t('table.status.away')
  const bot = standIn && t(people.standstill ? 'menu.people.botWaits' : 'menu.people.botPlays')
  return [absence, bot].filter(Boolean).join(' · ')
}

/** There is nobody to hand an away seat back to. */
function mayToggleStandIn({ mine, away, standIn }: PlayerView): boolean {
  return view.phase === 'playing' && (mine || view.hosting) && !(away && standIn)
}

function claim(player: PlayerView): void {
  emit('claimed')
  claims.ask(player)
}

function giveAway(player: PlayerView): void {
  emit('claimed')
  claims.givingAway = player
}
</script>

<template>
  <ul class="bare stack gap-s">
    <li v-for="player in listed" :key="player.id" class="well cluster justify-end" data-testid="menu-person">
      <TokenArt class="text-3xl" :token="player.token" />
      <p class="stack gap-0 wraps heavy">
        <bdi>{{ player.name }}</bdi>
        <small v-if="status(player)" class="text-gold">{{ status(player) }}</small>
      </p>
      <div class="actions cluster gap-s justify-end">
        <AppButton
          v-if="mayToggleStandIn(player)"
          variant="ghost"
          size="small"
          data-testid="stand-in"
          @click="people.standIn(player.id, !player.standIn)"
        >
          {{ t(!player.standIn ? 'menu.action.standIn' : player.mine ? 'menu.action.back' : 'menu.people.handBack') }}
        </AppButton>
        <AppButton
          v-if="claims.isAvailable(player)"
          variant="ghost"
          size="small"
          data-testid="claim-seat"
          @click="claim(player)"
        >
          {{ t(view.hosting ? 'menu.people.playHere' : 'menu.people.askForSeat') }}
        </AppButton>
        <AppButton
          v-if="view.hosting && !player.awaited"
          variant="ghost"
          size="small"
          data-testid="give-away"
          @click="giveAway(player)"
        >
          {{ t('menu.people.giveAway') }}
        </AppButton>
        <AppButton
          v-if="player.away && view.hosting && view.phase === 'playing'"
          variant="danger"
          size="small"
          data-testid="give-up-for"
          @click="absent = player"
        >
          {{ t('menu.people.takeOut') }}
        </AppButton>
      </div>
    </li>
  </ul>
  <ConfirmAbout
    v-model="absent"
    topic="menu.people.takeOut"
    confirm-testid="give-up-for-confirm"
    :does="`take out ${absent?.id}`"
    danger
    @confirm="room.tell({ type: 'removePlayer', player: $event.id })"
  />
</template>

<style scoped>
li {
  padding: var(--space-s) var(--space-m);
}

li > p {
  flex: 1 1 5em;
  line-height: 1.2;
}
</style>
