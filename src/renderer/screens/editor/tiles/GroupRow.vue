<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconLater from '~icons/ph/arrow-down-bold'
import IconEarlier from '~icons/ph/arrow-up-bold'
import IconGrip from '~icons/ph/dots-six-vertical-bold'
import IconColour from '~icons/ph/palette-fill'
import { GROUP_COUNT } from '../../../../engine/board/layout'
import GroupPattern from '../../../kit/art/GroupPattern.vue'
import PopCoin from '../../../kit/art/PopCoin.vue'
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

const { t } = useI18n()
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
  <li class="group-row" :data-place="place">
    <div class="fields">
      <button
        :id="fieldId(['tiles', tile, 'grip'])"
        type="button"
        class="grip"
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
        class="swatch"
        :aria-label="t('editor.tiles.tools', named)"
        :aria-expanded="toolsOpen"
        @click="emit('toggle')"
      >
        <GroupPattern class="pattern" :name="group.name" :colour="group.colour" />
        <IconColour class="palette" aria-hidden="true" />
      </button>
      <input
        v-bind="fieldAttributes(['tiles', tile, 'name'])"
        :value="group.name"
        :aria-label="t('editor.tiles.name', named)"
        spellcheck="false"
        @input="set('name', typedIn($event))"
        @paste="fillDown('name', $event)"
      />
      <span class="price">
        <PopCoin />
        <input
          v-bind="fieldAttributes(['tiles', tile, 'price'])"
          :value="group.price"
          :aria-label="t('editor.tiles.price', named)"
          inputmode="numeric"
          @input="set('price', typedIn($event))"
          @paste="fillDown('price', $event)"
        />
      </span>
    </div>
    <FieldNotes :path="['tiles', tile, 'name']" />
    <FieldNotes :path="['tiles', tile, 'price']" />
    <div v-if="toolsOpen" class="tools">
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
.group-row {
  --focus: #5a2fc2;
  padding: 4px;
  border-radius: 14px;
  background: var(--card);
  color: var(--ink);
}

.fields {
  display: grid;
  grid-template-columns: 26px 42px minmax(0, 1fr) 5.75rem;
  gap: 4px;
}

.grip,
.swatch {
  position: relative;
  display: grid;
  place-items: center;
  padding: 0;
  border: 0;
  border-radius: var(--radius-small);
  background: none;
}

.grip {
  color: var(--ink-soft);
  cursor: grab;
  touch-action: none;
}

.pattern {
  position: absolute;
  border-radius: inherit;
  clip-path: inset(0 round var(--radius-small));
}

.palette {
  position: absolute;
  right: -2px;
  bottom: -2px;
  padding: 2px;
  border-radius: 50%;
  background: var(--card);
}

input {
  width: 100%;
  min-height: 40px;
  padding: 0 0.5em;
  border: 0;
  border-bottom: 2px solid #9a83d1;
  border-radius: var(--radius-small) var(--radius-small) 4px 4px;
  background: var(--card-shade);
  font: 600 1.0625rem var(--font-display);
  outline-offset: -2px;
  text-overflow: ellipsis;
}

input[aria-invalid='true'] {
  border-color: var(--ink-danger);
  background: #ffe0e6;
}

.price {
  position: relative;
  display: flex;
  align-items: center;
}

.price > :first-child {
  position: absolute;
  left: 0.4em;
}

.price input {
  padding-left: 1.5em;
  text-align: end;
}

.tools {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.5rem;
  padding: 0.625rem 0.25rem 0.5rem;
}

.colours {
  grid-column: 1 / -1;
}
</style>
