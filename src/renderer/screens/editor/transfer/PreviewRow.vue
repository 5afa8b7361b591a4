<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Group } from '../../../../engine/board/board'
import { describeProblems } from '../../../../engine/board/check/describe-problem'
import { cellAt, filledCells, type TableRow } from '../../../../engine/board/import/grid'
import { FIELDS } from '../../../../engine/board/import/headers'
import { groupColour } from '../../../kit/art/group-colours'
import PopCoin from '../../../kit/art/PopCoin.vue'
import { n } from '../../../kit/i18n/numbers'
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

const { t } = useI18n()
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
/** A field stays once it has been typed in, or it would vanish under the fingers. */
const toMend = computed(() =>
  FIELDS.filter(
    (field) =>
      read.value &&
      (choice.mendOf(index, field) !== undefined || problems.value.some(({ path }) => path?.[0] === field)),
  ),
)
</script>

<template>
  <li :class="{ ticked: read }">
    <label class="tick">
      <input type="checkbox" :checked="read !== undefined" @change="choice.toggle(index)" />
      <span class="cells">
        <bdi class="name">{{ read?.change.name ?? shortened(mainCell) }}</bdi>
        <bdi class="others">{{ otherCells.slice(0, OTHER_CELLS).map(shortened).join(' · ') }}</bdi>
      </span>
      <span v-if="place && result && problems.length === 0" class="result">
        <small>{{ t('editor.preview.tile', { tile: place.tile }) }}</small>
        <span class="price" :style="{ borderColor: groupColour(result.colour) }"><PopCoin />{{ n(result.price) }}</span>
      </span>
      <small v-else-if="row === choice.header" class="others">{{ t('editor.preview.header') }}</small>
    </label>
    <div v-if="toMend.length > 0" class="mend">
      <p v-for="line in describeProblems(problems, previewWording())" :key="line">{{ line }}</p>
      <input
        v-for="field in toMend"
        :key="field"
        :value="choice.mendOf(index, field) ?? String(cellAt(row, choice.columns[field]))"
        :aria-label="t(`editor.preview.mend.${field}`, { row: row.number })"
        :aria-invalid="problems.some(({ path }) => path?.[0] === field)"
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
  overflow-wrap: anywhere;
}

.ticked {
  background: var(--card);
  color: var(--ink);
}

.tick {
  display: flex;
  align-items: center;
  gap: 0.625rem;
  min-height: 44px;
  padding: 0.25rem 0.625rem;
  cursor: pointer;
}

.tick input {
  flex: none;
  width: 24px;
  height: 24px;
  min-height: 0;
  accent-color: #7648e0;
  color-scheme: light;
}

.cells {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 0.75rem;
  min-width: 0;
}

.name {
  font: 600 1.0625rem var(--font-display);
}

.others {
  color: var(--text-soft);
  font-size: 0.8125rem;
}

.ticked :is(.others, small) {
  color: var(--ink-soft);
}

.result,
.price {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.375rem;
}

.price {
  min-width: 4.25rem;
  padding-left: 0.375rem;
  border-left: 0.625rem solid;
  border-radius: 3px;
}

.mend {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.375rem;
  padding: 0 0.625rem 0.625rem 2.75rem;
  color: var(--ink-danger);
}

.mend input {
  background: var(--card-shade);
  color: var(--ink);
}
</style>
