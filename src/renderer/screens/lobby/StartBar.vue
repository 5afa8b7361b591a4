<script setup lang="ts">
import { computed, ref } from 'vue'
import IconPlay from '~icons/ph/play-fill'
import { MIN_PLAYERS } from '../../../engine/state'
import type { RoomView } from '../../../protocol/room-view'
import { useRemote } from '../../game/crowd/remote'
import { useRoom } from '../../game/session/room-store'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import ConfirmDialog from '../../kit/ui/ConfirmDialog.vue'

const { view } = defineProps<{ view: RoomView }>()

const room = useRoom()
const remote = useRemote()
const ready = computed(() => view.players.length >= MIN_PLAYERS)
const label = computed(() => t(view.players.every(({ bot }) => bot) ? 'lobby.startBots' : 'lobby.start'))
const askingToStart = ref(false)

const start = () => room.tell({ type: 'start' })

function startOrAsk(): void {
  if (view.stillChoosing > 0) askingToStart.value = true
  else void start()
}
</script>

<template>
  <footer class="start-bar stack">
    <AppButton
      v-if="remote.mayDirect"
      variant="primary"
      size="large"
      :disabled="!ready"
      data-testid="start-game"
      @click="startOrAsk"
    >
      <template v-if="ready"><IconPlay aria-hidden="true" />{{ label }}</template>
      <small v-else class="text-xs">{{ t('lobby.needMore') }}</small>
    </AppButton>
    <p v-else class="waiting field-name text-centre" role="status">{{ t('lobby.waitingForHost') }}</p>

    <ConfirmDialog
      v-model:open="askingToStart"
      :title="t('lobby.startAnyway.title')"
      :confirm-label="t('lobby.start')"
      :cancel-label="t('lobby.startAnyway.wait')"
      confirm-testid="start-confirm"
      @confirm="start"
    >
      <p aria-live="polite">
        {{ t('lobby.stillChoosing', view.stillChoosing) }}
        <template v-if="view.stillChoosing > 0">{{ t('lobby.startAnyway.text') }}</template>
      </p>
    </ConfirmDialog>
  </footer>
</template>

<style scoped>
/* What the keyboard reaches must not hide behind the footer. */
:global(html:has(.lobby)) {
  scroll-padding-bottom: 6rem;
}

.start-bar {
  position: sticky;
  bottom: max(var(--space-l), env(safe-area-inset-bottom));
  z-index: 2;
}

.waiting {
  padding: var(--space-l);
  border: 2px solid var(--accent);
  border-radius: var(--radius-large);
  background: var(--panel-raised);
  box-shadow: var(--shadow);
}
</style>
