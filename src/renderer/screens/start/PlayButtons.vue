<script setup lang="ts">
import { until } from '@vueuse/core'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconLock from '~icons/ph/lock-key-fill'
import IconPlay from '~icons/ph/play-fill'
import IconSliders from '~icons/ph/sliders-horizontal-bold'
import IconParty from '~icons/ph/users-three-fill'
import BoardChoice from '../../game/board-choice/BoardChoice.vue'
import type { Failure } from '../../game/session/host-connection'
import { useMatch } from '../../game/session/match-store'
import { useOwnHost } from '../../game/session/own-host'
import { useRoom } from '../../game/session/room-store'
import { useScreen } from '../../game/session/screen'
import { showFailure } from '../../game/session/show-failure'
import { useSettings } from '../../kit/settings/settings'
import AppButton from '../../kit/ui/AppButton.vue'
import { openSoloRoom } from './solo'
import SoloPreset from './SoloPreset.vue'

const CONNECT_MS = 5000
const CEREMONY_MS = 2000

const { t } = useI18n()
const ownHost = useOwnHost()
const room = useRoom()
const match = useMatch()
const screen = useScreen()
const settings = useSettings()
const busy = ref(false)

/** A click may come before the socket is up. */
async function once(action: () => Promise<Failure | null>): Promise<void> {
  if (busy.value) return
  busy.value = true
  await until(() => ownHost.connected).toBe(true, { timeout: CONNECT_MS })
  showFailure(await action())
  busy.value = false
}

async function playSolo(): Promise<Failure | null> {
  screen.quickStart = true
  const failure = await openSoloRoom({ type: 'start' })
  if (!failure) await until(() => match.latest).toBeTruthy({ timeout: CEREMONY_MS })
  screen.quickStart = false
  return failure
}

const host = (access: 'open' | 'private') => once(() => room.open({ type: 'createRoom', access }))
</script>

<template>
  <div class="ways" :aria-busy="busy">
    <div class="way">
      <AppButton variant="primary" size="large" data-testid="play-solo" @click="once(playSolo)">
        <IconPlay aria-hidden="true" />{{ t('start.playSolo') }}
      </AppButton>
      <SoloPreset />
      <BoardChoice v-model="settings.chosen.soloBoard" />
      <button type="button" class="other" data-testid="set-up-solo" @click="once(() => openSoloRoom())">
        <IconSliders aria-hidden="true" />{{ t('start.setUpSolo') }}
      </button>
    </div>
    <div class="way">
      <AppButton size="large" data-testid="host-game" @click="host('open')">
        <IconParty aria-hidden="true" />{{ t('start.host') }}
      </AppButton>
      <button type="button" class="other" data-testid="host-private" @click="host('private')">
        <IconLock aria-hidden="true" />{{ t('start.hostPrivate') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.ways {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(14.5rem, 100%), 1fr));
  gap: 0.5rem 1rem;
  width: min(36rem, 100%);
}

.way {
  display: grid;
  align-content: start;
  gap: 0.625rem;
}

.other {
  display: flex;
  align-items: center;
  justify-self: center;
  gap: 0.4em;
  min-height: 40px;
  padding: 0 1em;
  border: 0;
  border-radius: 20px;
  background: #1b0c40;
  color: var(--text-soft);
  font: 500 1rem var(--font-display);
}

.other:hover {
  background: var(--panel-raised);
  color: var(--text);
}

.other svg {
  font-size: 0.85em;
}
</style>
