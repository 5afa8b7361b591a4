<script setup lang="ts">
import { shallowRef } from 'vue'
import IconSearching from '~icons/ph/broadcast-bold'
import IconLock from '~icons/ph/lock-key-fill'
import IconOpen from '~icons/ph/microphone-stage-fill'
import { MAX_PLAYERS } from '../../../engine/state'
import { PROTOCOL_VERSION } from '../../../protocol/limits'
import type { NearbyRoom } from '../../../protocol/room-view'
import { useFirewall } from '../../game/session/firewall'
import { earlierVisitTo, joinNearby } from '../../game/session/join'
import { t } from '../../kit/i18n/i18n'
import NamedText from '../../kit/ui/NamedText.vue'
import { useOwnHost } from '../../game/session/own-host'
import GameRow from './GameRow.vue'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import JoinForm from './JoinForm.vue'

const ownHost = useOwnHost()
const firewall = useFirewall()
const locked = shallowRef<NearbyRoom | null>(null)

function details({ seatsTaken, access, started, protocol }: NearbyRoom): string {
  return [
    t('join.nearby.seats', { taken: seatsTaken, seats: MAX_PLAYERS }),
    access === 'private' && t('lobby.invite.private'),
    started && t('join.nearby.started'),
    window.desktop && protocol !== PROTOCOL_VERSION && t('join.nearby.otherVersion'),
  ]
    .filter(Boolean)
    .join(' · ')
}

function choose(room: NearbyRoom): void {
  if (room.access === 'private' && !earlierVisitTo(room)) locked.value = room
  else void joinNearby(room)
}
</script>

<template>
  <div aria-live="polite">
    <ul v-if="ownHost.nearby.length > 0" class="bare stack scrolls" :aria-label="t('join.nearby.title')">
      <li v-for="room in ownHost.nearby" :key="room.id">
        <GameRow
          :action="t(room.started || room.seatsTaken === MAX_PLAYERS ? 'join.watch' : 'join.join')"
          data-testid="nearby-room"
          @click="choose(room)"
        >
          <template #picture>
            <component
              :is="room.access === 'private' ? IconLock : IconOpen"
              class="text-accent text-xl"
              aria-hidden="true"
            />
          </template>
          <NamedText v-if="room.hostName" keypath="join.nearby.named" :name="room.hostName" />
          <template v-else>{{ t('join.nearby.unnamed') }}</template>
          <template #detail>{{ details(room) }}</template>
        </GameRow>
      </li>
    </ul>
    <AppButton
      v-else-if="firewall.willAsk && ownHost.discovery"
      variant="row"
      data-testid="look-nearby"
      @click="firewall.explain('looking')"
    >
      <IconSearching class="text-accent text-xl" aria-hidden="true" />
      {{ t('join.nearby.look') }}
    </AppButton>
    <p v-else class="vacant well inline gap-l soft">
      <IconSearching class="text-accent text-xl" aria-hidden="true" />
      {{ t(ownHost.discovery || !ownHost.connected ? 'join.nearby.empty' : 'join.nearby.off') }}
    </p>
  </div>
  <AppDialog :open="locked !== null" :title="t('join.nearby.privateTitle')" size="small" @update:open="locked = null">
    <div class="stack gap-l">
      <p>{{ t('refusals.codeNeeded') }}</p>
      <JoinForm v-if="locked" :listed="locked" />
    </div>
  </AppDialog>
</template>

<style scoped>
ul {
  max-height: max(9rem, 24vh);
  margin: -6px;
  padding: 6px;
}
</style>
