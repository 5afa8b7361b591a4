<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed } from 'vue'
import { useRoom } from '../../game/session/room-store'
import { useScreen } from '../../game/session/screen'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import MessageScreen from './MessageScreen.vue'
import NetworkTips from './NetworkTips.vue'

const room = useRoom()
const screen = useScreen()
/** Most joins take a moment, in which this screen would only flash by and hold up the lobby. */
const takesAWhile = useTimeout(500)

const reason = computed(() => {
  if (room.presence === 'unreachable' || room.presence === 'notOpen') return room.presence
  if (room.view?.phase === 'starting') return 'starting'
  return takesAWhile.value ? 'joining' : null
})

function stopWaiting(): void {
  if (room.connected) screen.dialog = 'leave'
  else void room.leave()
}
</script>

<template>
  <MessageScreen v-if="reason" class="waiting" :title="t(`join.waiting.${reason}.title`)" token="lightstick">
    <p role="status" data-testid="waiting" :data-reason="reason">{{ t(`join.waiting.${reason}.text`) }}</p>
    <NetworkTips v-if="reason === 'unreachable'" />
    <template #actions>
      <AppButton variant="ghost" data-testid="stop-waiting" @click="stopWaiting">
        {{ t(reason === 'joining' ? 'common.cancel' : 'join.stopWaiting') }}
      </AppButton>
    </template>
  </MessageScreen>
</template>

<style scoped>
/* Most waits are over before anyone could read this. */
.waiting {
  animation: fade-in 0.2s 0.3s backwards;
}
</style>
