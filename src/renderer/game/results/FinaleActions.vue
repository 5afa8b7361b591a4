<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconRematch from '~icons/ph/arrows-clockwise-bold'
import IconSave from '~icons/ph/download-simple-bold'
import IconReplay from '~icons/ph/film-strip-bold'
import IconLeave from '~icons/ph/sign-out-bold'
import IconLobby from '~icons/ph/users-three-bold'
import type { ClientRequest } from '../../../protocol/client-messages'
import { useRemote } from '../crowd/remote'
import { leaveOrAsk } from '../menu/leave-room'
import { useRoom } from '../session/room-store'
import AppButton from '../../kit/ui/AppButton.vue'

defineProps<{ canReplay: boolean; canExport: boolean }>()
defineEmits<{ replay: []; export: [] }>()

/** The second half of a slow double click at the table must not press what has taken its place. */
const ARRIVAL_MS = 700

const { t } = useI18n()
const room = useRoom()
const remote = useRemote()
const arrived = useTimeout(ARRIVAL_MS)
const asking = ref(false)

async function ask(request: ClientRequest): Promise<void> {
  if (asking.value) return
  asking.value = true
  await room.tell(request)
  asking.value = false
}
</script>

<template>
  <div class="actions" :class="{ arriving: !arrived }">
    <AppButton
      v-if="remote.mayDirect"
      variant="primary"
      size="large"
      class="rematch"
      data-testid="rematch"
      @click="ask({ type: 'rematch', rotate: true })"
    >
      <IconRematch aria-hidden="true" />{{ t('finale.rematch') }}
    </AppButton>
    <p v-else role="status">{{ t(room.presence ? 'finale.waiting' : 'finale.hostLeft') }}</p>
    <slot />
    <div class="more">
      <AppButton :disabled="!canReplay" data-testid="watch-replay" @click="$emit('replay')">
        <IconReplay aria-hidden="true" />{{ t('finale.replay') }}
      </AppButton>
      <AppButton :disabled="!canExport" data-testid="export-record" @click="$emit('export')">
        <IconSave aria-hidden="true" />{{ t('finale.export') }}
      </AppButton>
      <AppButton
        v-if="room.view?.hosting"
        variant="ghost"
        data-testid="back-to-lobby"
        @click="ask({ type: 'backToLobby' })"
      >
        <IconLobby aria-hidden="true" />{{ t('finale.backToLobby') }}
      </AppButton>
      <AppButton variant="ghost" data-testid="finale-leave" @click="leaveOrAsk">
        <IconLeave aria-hidden="true" />{{ t('finale.leave') }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.actions {
  display: grid;
  gap: 0.875rem;
}

.arriving {
  pointer-events: none;
}

.rematch {
  justify-self: center;
  width: min(100%, 16em);
  font-size: 1.375em;
}

p {
  padding: 0.625rem 1rem;
  border-radius: var(--radius);
  background: var(--well);
  color: var(--text-soft);
  font: 500 1.0625em/1.25 var(--font-display);
  text-align: center;
}

.more {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem 0.5rem;
}

.more button {
  flex: 1 0 auto;
  padding-inline: 0.75em;
  font-size: 0.9375em;
}

/* The crowd behind them is too busy for a clear button. */
.more .is-ghost {
  background: var(--panel);
}
</style>
