<script setup lang="ts">
import { until } from '@vueuse/core'
import { ref } from 'vue'
import IconLock from '~icons/ph/lock-key-fill'
import IconPlay from '~icons/ph/play-fill'
import IconSliders from '~icons/ph/sliders-horizontal-bold'
import IconParty from '~icons/ph/users-three-fill'
import BoardChoice from '../../game/board-choice/BoardChoice.vue'
import type { Failure } from '../../game/session/host-connection'
import { quickStart } from '../../game/session/quick-start'
import { useOwnHost } from '../../game/session/own-host'
import { useRoom } from '../../game/session/room-store'
import { showFailure } from '../../game/session/show-failure'
import { t } from '../../kit/i18n/i18n'
import { useSettings } from '../../kit/settings/settings'
import AppButton from '../../kit/ui/AppButton.vue'
import { hasName, openSoloRoom } from './solo'
import SoloChoice from './SoloChoice.vue'

const CONNECT_MS = 5000

const ownHost = useOwnHost()
const room = useRoom()
const settings = useSettings()
const busy = ref(false)
const choosing = ref(false)

/** A click may come before the socket is up. */
async function once(action: () => Promise<Failure | null>): Promise<void> {
  if (busy.value) return
  busy.value = true
  await until(() => ownHost.connected).toBe(true, { timeout: CONNECT_MS })
  showFailure(await action())
  busy.value = false
}

const playSolo = () => quickStart(() => openSoloRoom({ type: 'start' }))
const playOrAsk = () => (hasName() ? once(playSolo) : (choosing.value = true))
const host = (access: 'open' | 'private') => once(() => room.open({ type: 'createRoom', access }))
</script>

<template>
  <div class="ways auto-grid gap-xl" :aria-busy="busy">
    <div class="stack">
      <AppButton variant="primary" size="large" data-testid="play-solo" @click="playOrAsk">
        <IconPlay aria-hidden="true" />{{ t('start.playSolo') }}
      </AppButton>
      <SoloChoice v-model:open="choosing" @play="once(playSolo)" />
      <BoardChoice v-model="settings.chosen.soloBoard" />
      <AppButton variant="plain" class="other" data-testid="set-up-solo" @click="once(() => openSoloRoom())">
        <IconSliders aria-hidden="true" />{{ t('start.setUpSolo') }}
      </AppButton>
    </div>
    <div class="stack">
      <AppButton size="large" data-testid="host-game" @click="host('open')">
        <IconParty aria-hidden="true" />{{ t('start.host') }}
      </AppButton>
      <AppButton variant="plain" class="other" data-testid="host-private" @click="host('private')">
        <IconLock aria-hidden="true" />{{ t('start.hostPrivate') }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.ways {
  width: min(36em, 100%);
}

.other {
  --face: var(--well);
  justify-self: center;
  color: var(--text-soft);
  font-weight: 500;
}
</style>
