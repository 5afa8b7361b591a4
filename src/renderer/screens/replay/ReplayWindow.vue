<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, useTemplateRef, watchEffect } from 'vue'
import IconSave from '~icons/ph/download-simple-bold'
import { waitingOn } from '../../../engine/question'
import type { ShownGame } from '../../game/results/shown-game'
import { useMatch } from '../../game/session/match-store'
import { useRoom } from '../../game/session/room-store'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { useLayout } from '../../kit/ui/layout'
import { openDialogs } from '../../kit/ui/open-dialogs'
import ReplayView from './ReplayView.vue'
import { shownReplay } from '../../game/results/shown-replay'

/** It lies over the room as a dialog, so a new game still calls for its player but gets none of the replay's keys. */
const { gameId } = defineProps<{ game: ShownGame; gameId: string; save: (() => void) | null }>()

const [match, room] = [useMatch(), useRoom()]
const { isTv } = useLayout()
const dialog = useTemplateRef('dialog')

/** What the room has gone on to. */
const news = computed(() => {
  const { info, latest } = match
  if (!room.view || info?.id === gameId) return null
  if (room.view.phase === 'lobby') return 'lobby'
  const awaited = info && latest ? waitingOn({ ...info, state: latest.state }) : []
  return awaited.some((seat) => room.mySeats.includes(seat)) ? 'yourTurn' : 'rematch'
})

const close = () => (shownReplay.value = null)

// A TV without a seat is the room's screen, and nobody is at it to go along.
watchEffect(() => news.value && isTv.value && room.mySeats.length === 0 && close())

onMounted(() => {
  if (!dialog.value) return
  dialog.value.showModal()
  openDialogs.add(dialog.value)
})
onBeforeUnmount(() => {
  if (!dialog.value) return
  openDialogs.delete(dialog.value)
  dialog.value.close()
})
</script>

<template>
  <dialog ref="dialog" class="bare scrolls full-width" :aria-label="t('replay.title')" @close="close">
    <ReplayView :game @close="close">
      <template #tools>
        <AppButton v-if="save" size="small" data-testid="replay-save" @click="save">
          <IconSave aria-hidden="true" />{{ t('replay.save') }}
        </AppButton>
      </template>
      <template v-if="news" #default>
        <div class="news inline spread well lit display" :class="news" data-testid="replay-news">
          <p role="alert">{{ t(`replay.news.${news}`) }}</p>
          <AppButton size="small" data-testid="replay-join" @click="close">
            {{ t(news === 'lobby' ? 'replay.toLobby' : 'replay.toGame') }}
          </AppButton>
        </div>
      </template>
    </ReplayView>
  </dialog>
</template>

<style scoped>
dialog {
  max-width: none;
  height: 100%;
  max-height: none;
  background: var(--night);
}

.news {
  --light: var(--violet);
}

.yourTurn {
  --light: var(--accent);
}

.news button {
  flex: none;
}
</style>
