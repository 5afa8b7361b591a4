<script setup lang="ts">
import { shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import IconSearching from '~icons/ph/broadcast-bold'
import IconLock from '~icons/ph/lock-key-fill'
import IconOpen from '~icons/ph/microphone-stage-fill'
import { MAX_PLAYERS } from '../../../engine/state'
import { PROTOCOL_VERSION } from '../../../protocol/limits'
import type { NearbyRoom } from '../../../protocol/room-view'
import { useFirewall } from '../../game/session/firewall'
import { earlierVisitTo, joinNearby } from '../../game/session/join'
import NamedText from '../../kit/ui/NamedText.vue'
import { useOwnHost } from '../../game/session/own-host'
import GameRow from './GameRow.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import JoinForm from './JoinForm.vue'

const { t } = useI18n()
const ownHost = useOwnHost()
const firewall = useFirewall()
const locked = shallowRef<NearbyRoom | null>(null)

function details({ seatsTaken, access, started, protocol }: NearbyRoom): string {
  return [
    t('join.nearby.seats', { taken: seatsTaken, seats: MAX_PLAYERS }),
    access === 'private' && t('join.nearby.private'),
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
    <ul v-if="ownHost.nearby.length > 0" :aria-label="t('join.nearby.title')">
      <li v-for="room in ownHost.nearby" :key="room.id">
        <GameRow
          :action="t(room.started || room.seatsTaken === MAX_PLAYERS ? 'join.watch' : 'join.join')"
          data-testid="nearby-room"
          @click="choose(room)"
        >
          <template #picture>
            <component :is="room.access === 'private' ? IconLock : IconOpen" class="icon" aria-hidden="true" />
          </template>
          <NamedText v-if="room.hostName" keypath="join.nearby.named" :name="room.hostName" />
          <template v-else>{{ t('join.nearby.unnamed') }}</template>
          <template #detail>{{ details(room) }}</template>
        </GameRow>
      </li>
    </ul>
    <button
      v-else-if="firewall.willAsk && ownHost.discovery"
      type="button"
      class="look"
      data-testid="look-nearby"
      @click="firewall.explain('looking')"
    >
      <IconSearching class="icon" aria-hidden="true" />
      {{ t('join.nearby.look') }}
    </button>
    <p v-else class="empty">
      <IconSearching class="icon" aria-hidden="true" />
      {{ t(ownHost.discovery || !ownHost.connected ? 'join.nearby.empty' : 'join.nearby.off') }}
    </p>
  </div>
  <AppDialog :open="locked !== null" :title="t('join.nearby.privateTitle')" size="small" @update:open="locked = null">
    <p class="ask">{{ t('refusals.codeNeeded') }}</p>
    <JoinForm v-if="locked" :listed="locked" />
  </AppDialog>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.5rem;
  max-height: max(9rem, 24vh);
  margin: -6px;
  padding: 6px;
  overflow-y: auto;
  list-style: none;
}

.icon {
  color: var(--accent);
  font-size: 1.35rem;
}

.empty,
.look {
  display: flex;
  align-items: center;
  gap: 0.75rem;
  min-height: 58px;
  padding: 0.5rem 0.75rem;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
  color: var(--text-soft);
  font-size: 0.9375rem;
}

.look {
  width: 100%;
  border-style: solid;
  background: var(--panel-raised);
  color: var(--text);
  font: 500 1.0625rem var(--font-display);
  text-align: start;
}

.look:hover {
  border-color: var(--accent);
}

.ask {
  margin-bottom: 0.875rem;
}
</style>
