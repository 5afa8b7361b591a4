<script setup lang="ts">
import { computed } from 'vue'
import IconLater from '~icons/ph/arrow-down-bold'
import IconEarlier from '~icons/ph/arrow-up-bold'
import IconGrip from '~icons/ph/dots-six-vertical-bold'
import IconColour from '~icons/ph/palette-fill'
import { GROUP_COUNT } from '../../../../engine/board/layout'
import GroupFace from '../../../kit/art/GroupFace.vue'
import PopCoin from '../../../kit/art/PopCoin.vue'
import { t } from '../../../kit/i18n/i18n'
import AppButton from '../../../kit/ui/AppButton.vue'
import type { DraftGroup } from '../draft/draft'
import { useDraft } from '../draft/draft-store'
import { fieldAttributes, typedIn } from '../field-notes'
import FieldNotes from '../FieldNotes.vue'
import { fieldId } from '../selection'
import { useImport } from '../transfer/import-store'
import ColourPicker from './ColourPicker.vue'

/** `place` counts the groups from Start, and `tile` all the tiles. */
const { tile, place, group } = defineProps<{ tile: number; place: number; group: DraftGroup; toolsOpen: boolean }>()
const emit = defineEmits<{ toggle: []; move: [to: number, control: string]; grab: [event: PointerEvent] }>()

const editor = useDraft()
const importer = useImport()
const named = computed(() => ({ name: group.name, tile }))
const MOVES = [
  { control: 'earlier', step: -1, icon: IconEarlier },
  { control: 'later', step: 1, icon: IconLater },
]

function set(field: 'name' | 'price' | 'colour', value: string): void {
  editor.edit((draft) => (draft.tiles[tile] = { ...group, [field]: value }), fieldId(['tiles', tile, field]))
}

/** One column of cells fills this field and those below it, as in a spreadsheet. */
function fillDown(field: 'name' | 'price', event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (!/[\r\n]/.test(text.trim())) return
  event.preventDefault()
  void importer.importBoard(text, { field, place })
}
</script>

<template>
  <li class="editor-row paper" :data-place="place">
    <div class="fields stack gap-xs">
      <button
        :id="fieldId(['tiles', tile, 'grip'])"
        type="button"
        class="grip bare centred ink-soft"
        :aria-label="t('editor.tiles.move', named)"
        :title="t('editor.tiles.move', named)"
        @pointerdown="emit('grab', $event)"
        @click="$event.detail === 0 && emit('toggle')"
        @keydown.up.prevent="emit('move', place - 1, 'grip')"
        @keydown.down.prevent="emit('move', place + 1, 'grip')"
      >
        <IconGrip aria-hidden="true" />
      </button>
      <button
        type="button"
        class="swatch bare relative"
        :aria-label="t('editor.tiles.tools', named)"
        :aria-expanded="toolsOpen"
        @click="emit('toggle')"
      >
        <GroupFace class="cover" :name="group.name" :colour="group.colour" small />
        <IconColour class="palette paper" aria-hidden="true" />
      </button>
      <input
        v-bind="fieldAttributes(['tiles', tile, 'name'])"
        :value="group.name"
        :aria-label="t('editor.tiles.name', named)"
        class="editor-field display"
        spellcheck="false"
        @input="set('name', typedIn($event))"
        @paste="fillDown('name', $event)"
      />
      <span class="price inline relative">
        <PopCoin />
        <input
          v-bind="fieldAttributes(['tiles', tile, 'price'])"
          :value="group.price"
          :aria-label="t('editor.tiles.price', named)"
          class="editor-field display"
          inputmode="numeric"
          @input="set('price', typedIn($event))"
          @paste="fillDown('price', $event)"
        />
      </span>
    </div>
    <FieldNotes :path="['tiles', tile, 'name']" />
    <FieldNotes :path="['tiles', tile, 'price']" />
    <div v-if="toolsOpen" class="tools stack">
      <ColourPicker class="colours" :model-value="group.colour" @update:model-value="set('colour', $event)" />
      <AppButton
        v-for="{ control, step, icon } in MOVES"
        :id="fieldId(['tiles', tile, control])"
        :key="control"
        size="small"
        :aria-disabled="place + step < 0 || place + step >= GROUP_COUNT"
        @click="emit('move', place + step, control)"
      >
        <component :is="icon" aria-hidden="true" />{{ t(`editor.tiles.${control}`) }}
      </AppButton>
    </div>
  </li>
</template>

<style scoped>
li {
  padding: var(--space-xs);
}

.fields {
  grid-template-columns: 26px 42px minmax(0, 1fr) 5.75em;
}

.grip {
  cursor: grab;
  touch-action: none;
}

.group-face {
  clip-path: inset(0 round var(--radius-small));
}

.palette {
  position: absolute;
  right: -2px;
  bottom: -2px;
  padding: 2px;
}

.price > :first-child {
  position: absolute;
  left: var(--space-s);
}

.price input {
  padding-left: var(--space-2xl);
  text-align: end;
}

.tools {
  grid-template-columns: 1fr 1fr;
  padding: var(--space-m) var(--space-xs);
}

.colours {
  grid-column: 1 / -1;
}
</style>
