<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconPlay from '~icons/ph/play-fill'
import { MIN_PLAYERS } from '../../../engine/state'
import type { RoomView } from '../../../protocol/room-view'
import { useRemote } from '../../game/crowd/remote'
import { useRoom } from '../../game/session/room-store'
import AppButton from '../../kit/ui/AppButton.vue'
import ConfirmDialog from '../../kit/ui/ConfirmDialog.vue'

const { view } = defineProps<{ view: RoomView }>()

const { t } = useI18n()
const room = useRoom()
const remote = useRemote()
const ready = computed(() => view.players.length >= MIN_PLAYERS)
const askingToStart = ref(false)

const start = () => room.tell({ type: 'start' })

function startOrAsk(): void {
  if (view.stillChoosing > 0) askingToStart.value = true
  else void start()
}
</script>

<template>
  <footer>
    <AppButton
      v-if="remote.mayDirect"
      variant="primary"
      size="large"
      :disabled="!ready"
      data-testid="start-game"
      @click="startOrAsk"
    >
      <template v-if="ready"
        ><IconPlay aria-hidden="true" />{{
          t(view.players.every(({ bot }) => bot) ? 'lobby.startBots' : 'lobby.start')
        }}</template
      >
      <small v-else>{{ t('lobby.needMore') }}</small>
    </AppButton>
    <p v-else role="status">{{ t('lobby.waitingForHost') }}</p>
  </footer>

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
</template>

<style scoped>
/* What the keyboard reaches must not hide behind the footer. */
:global(html:has(.lobby)) {
  scroll-padding-bottom: 6rem;
}

footer {
  position: sticky;
  bottom: max(0.75rem, env(safe-area-inset-bottom));
  z-index: 2;
  display: grid;
  grid-area: go;
}

footer p {
  padding: 0.75rem 1rem;
  border: 2px solid var(--accent);
  border-radius: 26px;
  background: var(--panel-raised);
  box-shadow: var(--shadow);
  font: 500 1.0625rem var(--font-display);
  text-align: center;
}

footer small {
  font-size: 1rem;
}

@media (max-width: 719px) {
  footer {
    bottom: 0;
    margin: calc(-1 * var(--gap));
    padding: 1.5rem var(--gap) max(1rem, env(safe-area-inset-bottom));
    background: linear-gradient(#170a3600, var(--night) 1.5rem);
  }
}
</style>
