<script setup lang="ts">
import type { RoomView } from '../../../protocol/room-view'
import { t } from '../../kit/i18n/i18n'
import { useRoom } from '../session/room-store'
import { useSettings } from '../../kit/settings/settings'
import { boardName } from './board-name'
import BoardChoice from './BoardChoice.vue'

const { view } = defineProps<{ view: RoomView }>()

const room = useRoom()
const settings = useSettings()

function choose(board: string): void {
  if (view.access === 'solo') settings.chosen.soloBoard = board
  void room.tell({ type: 'configure', board })
}
</script>

<template>
  <BoardChoice
    v-if="view.hosting"
    :model-value="view.board.id"
    :held-name="view.board.name"
    @update:model-value="choose"
  />
  <p v-else class="inline spread tappable">
    <span class="field-name">{{ t('board.choice.label') }}</span>
    <bdi class="wraps" data-testid="board-name">{{ boardName(view.board.name) }}</bdi>
  </p>
</template>
