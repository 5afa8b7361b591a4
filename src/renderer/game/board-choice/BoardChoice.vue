<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconChosen from '~icons/ph/check-bold'
import type { Board } from '../../../engine/board/board'
import { groupsOf } from '../../../engine/board/groups'
import { SHIPPED_NAMES } from '../../../engine/board/shipped-names'
import { STANDARD_BOARD_ID } from '../../../engine/board/standard-board'
import { useOwnHost } from '../session/own-host'
import AppDialog from '../../kit/ui/AppDialog.vue'
import PickerButton from '../../kit/ui/PickerButton.vue'
import { boardName } from './board-name'
import { boardOptions } from './board-options'
import BoardEmblem from './BoardEmblem.vue'
import BoardThumb from './BoardThumb.vue'

const HEADLINERS = 3

const id = defineModel<string>({ required: true })
/** `heldName` is that of a room's own copy, which stays in use if the board is deleted. */
const { heldName } = defineProps<{ heldName?: string }>()

const { t, locale } = useI18n()
const ownHost = useOwnHost()
const open = ref(false)
const options = computed(() => boardOptions(ownHost.boards, locale.value))
const chosen = computed(() => {
  const listed = options.value.find(({ board }) => board.id === id.value)
  if (listed) return { id: id.value, name: listed.board.name, label: listed.label }
  const name = heldName ?? SHIPPED_NAMES.standard
  return { id: heldName ? id.value : STANDARD_BOARD_ID, name, label: boardName(name) }
})

const headliners = (board: Board) => groupsOf(board).slice(-HEADLINERS).reverse()

function choose(board: Board): void {
  id.value = board.id
  open.value = false
}
</script>

<template>
  <div class="board-choice">
    <PickerButton
      :caption="t('board.choice.label')"
      :value="chosen.label"
      data-testid="board-choice"
      @click="open = true"
    >
      <BoardEmblem :name="chosen.name" />
    </PickerButton>
    <AppDialog v-model:open="open" :title="t('board.choice.title')" size="large">
      <ul>
        <li v-for="{ board, label } in options" :key="board.id">
          <button
            type="button"
            class="option"
            :aria-pressed="board.id === chosen.id"
            :autofocus="board.id === chosen.id"
            :data-testid="`board-${board.id}`"
            @click="choose(board)"
          >
            <BoardThumb :board aria-hidden="true"><BoardEmblem class="emblem" :name="board.name" /></BoardThumb>
            <strong>
              <IconChosen v-if="board.id === chosen.id" aria-hidden="true" /> <bdi>{{ label }}</bdi>
            </strong>
            <span class="headliners">
              <bdi v-for="{ tile, group } in headliners(board)" :key="tile">{{ group.name }}</bdi>
            </span>
          </button>
        </li>
      </ul>
    </AppDialog>
  </div>
</template>

<style scoped>
.option:hover {
  background: var(--panel-raised);
}

bdi {
  overflow-wrap: anywhere;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(40%, 11.5rem), 1fr));
  gap: 0.625rem;
  padding: 0;
  list-style: none;
}

.option {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.375rem;
  width: 100%;
  height: 100%;
  padding: 0.5rem;
  border: 3px solid transparent;
  border-radius: var(--radius);
  background: var(--well);
  color: var(--text);
}

.option[aria-pressed='true'] {
  border-color: var(--gold);
}

.option .emblem {
  justify-self: center;
  font-size: clamp(2.75rem, 12vw, 4.5rem);
}

strong {
  font: 600 1.125rem/1.15 var(--font-display);
}

strong svg {
  display: inline;
  color: var(--gold);
  font-size: 0.8em;
}

.headliners {
  color: var(--text-soft);
  font-size: 0.8125rem;
  line-height: 1.25;
}

.headliners bdi:not(:last-child)::after {
  content: ' · ';
}
</style>
