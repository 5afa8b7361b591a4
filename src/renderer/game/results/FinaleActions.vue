<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed, ref } from 'vue'
import IconRematch from '~icons/ph/arrows-clockwise-bold'
import IconSave from '~icons/ph/download-simple-bold'
import IconReplay from '~icons/ph/film-strip-bold'
import IconLeave from '~icons/ph/sign-out-bold'
import IconLobby from '~icons/ph/users-three-bold'
import { stageCalled } from '../../../engine/career/stages'
import type { ClientRequest } from '../../../protocol/client-messages'
import { t } from '../../kit/i18n/i18n'
import StageResult from '../career/StageResult.vue'
import { useRemote } from '../crowd/remote'
import { leaveOrAsk } from '../menu/leave-room'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'
import AppButton from '../../kit/ui/AppButton.vue'
import { useFinishedGame } from './finished-game'

/** The second half of a slow double click at the table must not press what has taken its place. */
const ARRIVAL_MS = 700

const room = useRoom()
const match = useMatch()
const remote = useRemote()
const finished = useFinishedGame()
const arrived = useTimeout(ARRIVAL_MS)
const asking = ref(false)
const stage = computed(() => stageCalled(match.info?.stage))

async function ask(request: ClientRequest): Promise<void> {
  if (asking.value) return
  asking.value = true
  await room.tell(request)
  asking.value = false
}
</script>

<template>
  <div class="actions stack gap-l" :class="{ 'click-through': !arrived }">
    <StageResult v-if="stage && finished.game && remote.mayDirect" :stage :game="finished.game" @ask="ask" />
    <AppButton
      v-else-if="remote.mayDirect"
      variant="primary"
      size="large"
      class="rematch"
      data-testid="rematch"
      @click="ask({ type: 'rematch', rotate: true })"
    >
      <IconRematch aria-hidden="true" />{{ t('finale.rematch') }}
    </AppButton>
    <p v-else class="well soft display text-centre" role="status">
      {{ t(room.presence ? 'finale.waiting' : 'finale.hostLeft') }}
    </p>
    <slot />
    <div class="more cluster justify-centre text-s">
      <AppButton :disabled="!finished.game" data-testid="watch-replay" @click="finished.watchReplay">
        <IconReplay aria-hidden="true" />{{ t('finale.replay') }}
      </AppButton>
      <AppButton
        variant="ghost"
        :disabled="!finished.saveRecord"
        data-testid="export-record"
        @click="finished.saveRecord?.()"
      >
        <IconSave aria-hidden="true" />{{ t('finale.export') }}
      </AppButton>
      <AppButton
        v-if="room.view?.hosting && !stage"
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
.rematch {
  justify-self: center;
  width: min(100%, 16em);
}

.more button {
  padding-inline: var(--space-m);
}

/* The crowd behind them is too busy for a clear button. */
.more .is-ghost {
  --face: var(--panel);
}
</style>
