<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoom } from '../session/room-store'
import { useScreen } from '../session/screen'
import ConfirmDialog from '../../kit/ui/ConfirmDialog.vue'

const { t } = useI18n()
const room = useRoom()
const screen = useScreen()

const consequence = computed(() => {
  const { view, mySeats } = room
  const playing = view?.phase === 'playing'
  const isSeatKept = playing && mySeats.length > 0
  if (!view?.hosting && !isSeatKept) return 'canReturn'
  if (!view?.hosting) return 'seatMinded'
  if (view.savingFails && view.phase !== 'lobby') return 'unsaved'
  if (!playing) return view.phase === 'over' ? 'noRematch' : 'roomCloses'
  return view.access === 'solo' ? 'saved' : 'savedForAll'
})
const closesRoom = computed(() => consequence.value === 'roomCloses' || consequence.value === 'noRematch')
const choosing = computed(() => (room.view?.hosting ? room.view.stillChoosing : 0))

watch(
  () => room.view?.id,
  () => screen.dialog === 'leave' && (screen.dialog = null),
)
</script>

<template>
  <ConfirmDialog
    :open="screen.dialog === 'leave'"
    :title="t(closesRoom ? 'menu.leave.closeTitle' : 'menu.leave.title')"
    :confirm-label="t(closesRoom ? 'menu.leave.close' : 'menu.leave.confirm')"
    :cancel-label="t('menu.leave.stay')"
    :danger="consequence === 'unsaved'"
    confirm-testid="leave-confirm"
    @update:open="screen.dialog = null"
    @confirm="room.leave()"
  >
    <p>
      {{ t(`menu.leave.${consequence}`) }}
      <template v-if="choosing > 0">{{ t('lobby.stillChoosing', choosing) }}</template>
    </p>
  </ConfirmDialog>
</template>
