<script setup lang="ts">
import { computed } from 'vue'
import type { Group } from '../../../../engine/board/board'
import { describeProblems } from '../../../../engine/board/check/describe-problem'
import { cellAt, filledCells, type TableRow } from '../../../../engine/board/import/grid'
import { type Field, FIELDS } from '../../../../engine/board/import/headers'
import { groupColour } from '../../../kit/art/group-colours'
import PopCoin from '../../../kit/art/PopCoin.vue'
import { n, t } from '../../../kit/i18n/i18n'
import { typedIn } from '../field-notes'
import { previewWording } from '../problem-wording'
import type { TableChoice } from './table-choice'

const OTHER_CELLS = 3
const LONGEST_CELL = 48

/** `place` is the tile that the row would fill, with the group that is there now. */
const { row, index, choice, place } = defineProps<{
  row: TableRow
  index: number
  choice: TableChoice
  place: { tile: number; group: Group } | undefined
}>()

const shortened = (text: string) => (text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text)

const read = computed(() => choice.chosen.find((group) => group.index === index))
const result = computed(() => place && { ...place.group, ...read.value?.change })
const mainCell = computed(() => String(cellAt(row, choice.columns.name) || (filledCells(row)[0] ?? '–')))
const otherCells = computed(() =>
  filledCells(row)
    .map(String)
    .filter((cell) => cell !== mainCell.value),
)
const problems = computed(() => read.value?.problems ?? [])
const isFaulty = (field: Field) => problems.value.some(({ path }) => path?.[0] === field)
/** A field stays once it has been typed in, or it would vanish under the fingers. */
const isMended = (field: Field) => isFaulty(field) || choice.mendOf(index, field) !== undefined
/** The number that ends a name may be the price that is missing. */
const mayHoldPrice = (field: Field) => field === 'name' && isMended('price') && /\D \d+$/.test(mainCell.value)
const toMend = computed(() => FIELDS.filter((field) => read.value && (isMended(field) || mayHoldPrice(field))))
</script>

<template>
  <li class="editor-row" :class="{ paper: read }">
    <label class="inline gap-l tappable">
      <input type="checkbox" :checked="read !== undefined" @change="choice.toggle(index)" />
      <span class="cluster gap-l grow wraps row-gap-0">
        <bdi class="display">{{ read?.change.name ?? shortened(mainCell) }}</bdi>
        <bdi class="fine-print">{{ otherCells.slice(0, OTHER_CELLS).map(shortened).join(' · ') }}</bdi>
      </span>
      <span v-if="place && result && problems.length === 0" class="inline gap-s">
        <small class="soft">{{ t('editor.preview.tile', { tile: place.tile }) }}</small>
        <span class="price inline gap-s" :style="{ borderColor: groupColour(result.colour) }"
          ><PopCoin />{{ n(result.price) }}</span
        >
      </span>
      <small v-else-if="row === choice.guess.header" class="soft">{{ t('editor.preview.header') }}</small>
    </label>
    <div v-if="toMend.length > 0" class="mend stack gap-s wraps ink-danger">
      <p v-for="line in describeProblems(problems, previewWording())" :key="line">{{ line }}</p>
      <input
        v-for="field in toMend"
        :key="field"
        :value="choice.mendOf(index, field) ?? String(cellAt(row, choice.columns[field]))"
        :aria-label="t(`editor.preview.mend.${field}`, { row: row.number })"
        :placeholder="t(`editor.preview.mend.${field}`, { row: row.number })"
        :aria-invalid="isFaulty(field)"
        class="editor-field"
        spellcheck="false"
        @input="choice.mend(index, field, typedIn($event))"
      />
    </div>
  </li>
</template>

<style scoped>
li {
  border-radius: var(--radius-small);
  background: var(--well);
}

.paper {
  --text-soft: var(--ink-soft);
  background: var(--card);
}

label {
  padding: var(--space-xs) var(--space-l);
  cursor: pointer;
}

label input {
  width: 24px;
  height: 24px;
  accent-color: var(--ink-soft);
  color-scheme: light;
}

.price {
  min-width: 4.25em;
  padding-left: var(--space-s);
  border-left: 0.625em solid;
}

.mend {
  padding: 0 var(--space-l) var(--space-l) var(--target);
}
</style>
