<script setup lang="ts">
import { computed, useId } from 'vue'
import { useI18n } from 'vue-i18n'
import { cellAt, columnLetters, filledColumns, type Table, type TableRow } from '../../../../engine/board/import/grid'
import type { Field } from '../../../../engine/board/import/headers'

const EXAMPLES = 2
const LONGEST_LABEL = 40

const column = defineModel<number | undefined>({ required: true })
const { table, header } = defineProps<{ field: Field; table: Table; header: TableRow | undefined }>()

const { t } = useI18n()
const captionId = useId()
/** A column is known by its header, or else by how it begins. */
const options = computed(() =>
  filledColumns(table.rows).map((at) => {
    const cells = table.rows.map((row) => String(cellAt(row, at))).filter(Boolean)
    const label = String(cellAt(header, at)) || `${cells.slice(0, EXAMPLES).join(', ')} …`
    return { at, label: `${columnLetters(at)}: ${label.slice(0, LONGEST_LABEL)}` }
  }),
)
</script>

<template>
  <label>
    <span :id="captionId">{{ t(`editor.preview.from.${field}`) }}</span>
    <select v-model="column" :aria-labelledby="captionId">
      <option :value="undefined">{{ t('editor.preview.keep') }}</option>
      <option v-for="{ at, label } in options" :key="at" :value="at">{{ label }}</option>
    </select>
  </label>
</template>
