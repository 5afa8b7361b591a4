<script setup lang="ts">
import { computed, ref } from 'vue'
import IconChosen from '~icons/ph/check-bold'
import type { Board } from '../../../engine/board/board'
import { headlinersOf } from '../../../engine/board/groups'
import { SHIPPED_NAMES } from '../../../engine/board/shipped-names'
import { STANDARD_BOARD_ID } from '../../../engine/board/standard-board'
import { locale, t } from '../../kit/i18n/i18n'
import PicturesButton from '../pictures/PicturesButton.vue'
import { useOwnHost } from '../session/own-host'
import AppDialog from '../../kit/ui/AppDialog.vue'
import PickerButton from '../../kit/ui/PickerButton.vue'
import { boardName } from './board-name'
import { boardOptions } from './board-options'
import BoardEmblem from './BoardEmblem.vue'
import BoardThumb from './BoardThumb.vue'

const id = defineModel<string>({ required: true })
/** `heldName` is that of a room's own copy, which stays in use if the board is deleted. */
const { heldName } = defineProps<{ heldName?: string }>()

const ownHost = useOwnHost()
const open = ref(false)
const options = computed(() => boardOptions(ownHost.boards, locale.value))
const listed = computed(() => options.value.find(({ board }) => board.id === id.value))
const chosen = computed(() => {
  if (listed.value) return { id: id.value, name: listed.value.board.name, label: listed.value.label }
  const name = heldName ?? SHIPPED_NAMES.standard
  return { id: heldName ? id.value : STANDARD_BOARD_ID, name, label: boardName(name) }
})

function choose(board: Board): void {
  id.value = board.id
  open.value = false
}
</script>

<template>
  <div>
    <PickerButton
      :caption="t('board.choice.label')"
      :value="chosen.label"
      data-testid="board-choice"
      @click="open = true"
    >
      <BoardEmblem :name="chosen.name" />
    </PickerButton>
    <AppDialog v-model:open="open" :title="t('board.choice.title')" size="large">
      <ul class="bare auto-grid" :style="{ '--column': 'min(40%, 11.5em)' }">
        <li v-for="{ board, label } in options" :key="board.id">
          <button
            type="button"
            class="option well stack gap-s wraps fills"
            :aria-pressed="board.id === chosen.id"
            :autofocus="board.id === chosen.id"
            :data-testid="`board-${board.id}`"
            @click="choose(board)"
          >
            <BoardThumb :board aria-hidden="true"><BoardEmblem class="emblem" :name="board.name" /></BoardThumb>
            <strong class="field-name">
              <IconChosen v-if="board.id === chosen.id" class="text-gold text-xs" aria-hidden="true" />
              <bdi>{{ label }}</bdi>
            </strong>
            <small class="soft">
              <bdi v-for="{ tile, group } in headlinersOf(board)" :key="tile">{{ group.name }}</bdi>
            </small>
          </button>
        </li>
      </ul>
      <template v-if="listed" #actions>
        <PicturesButton :board="listed.board">{{ t('pictures.forBoard', { name: listed.label }) }}</PicturesButton>
      </template>
    </AppDialog>
  </div>
</template>

<style scoped>
.option {
  padding: var(--space-m);
  border: 3px solid transparent;
}

.option:hover {
  background: var(--panel-raised);
}

.option[aria-pressed='true'] {
  border-color: var(--gold);
}

.emblem {
  font-size: clamp(2.75rem, 12vw, 4.5rem);
}

small bdi:not(:last-child)::after {
  content: ' · ';
}
</style>
