<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { describeProblems } from '../../../../engine/board/check/describe-problem'
import { OLDER_ENCODINGS } from '../../../../engine/board/import/encodings'
import { CELL_ORDERS, inOrder, likelyOrder, mayHaveSeveralARow } from '../../../../engine/board/import/every-cell'
import { FIELDS } from '../../../../engine/board/import/headers'
import { spreadOver } from '../../../../engine/board/import/read-groups'
import { doubtAbout } from '../../../../engine/board/import/read-table'
import { GROUP_COUNT } from '../../../../engine/board/layout'
import { t } from '../../../kit/i18n/i18n'
import { optionsOf } from '../../../kit/i18n/wording'
import AppButton from '../../../kit/ui/AppButton.vue'
import AppDialog from '../../../kit/ui/AppDialog.vue'
import { previewWording } from '../problem-wording'
import { type Pending, useImport } from './import-store'
import PreviewChoice from './PreviewChoice.vue'
import PreviewRows from './PreviewRows.vue'
import { useTableChoice } from './table-choice'

const { pending } = defineProps<{ pending: Pending }>()

const importer = useImport()
const body = useTemplateRef('body')
const room = computed(() => GROUP_COUNT - pending.firstPlace)
const sheetNumber = ref(0)
const sheet = computed(() => pending.tables[sheetNumber.value] ?? pending.tables[0] ?? { rows: [], notes: [] })
const order = ref(likelyOrder(sheet.value))
const table = computed(() => inOrder(sheet.value, order.value))
const choice = shallowRef(useTableChoice(table.value, room.value, pending.field))
const changes = computed(() => choice.value.chosen.map(({ change }) => change))

watch(sheet, () => (order.value = likelyOrder(sheet.value)), { flush: 'sync' })
watch(table, () => (choice.value = useTableChoice(table.value, room.value, pending.field)))

const reasons = computed(() => {
  const { guess } = choice.value
  const doubt = doubtAbout(guess, pending.fillsDown)
  return describeProblems([...pending.notes, ...(doubt ? [doubt] : []), ...guess.notes], previewWording())
})

const status = computed(() => {
  const { obstacle, chosen } = choice.value
  const counts = { ticked: chosen.length, room: room.value, left: room.value - chosen.length }
  if (obstacle === 'tooMany') return t('editor.preview.tooMany', { ...counts, count: -counts.left })
  if (obstacle === 'faulty') {
    return t('editor.preview.faulty', { row: chosen.flatMap(({ problems }) => problems)[0]?.row })
  }
  if (obstacle) return t(`editor.preview.${obstacle}`)
  const { swaps } = spreadOver(importer.base, changes.value, pending.firstPlace)
  return swaps > 0 ? t('editor.preview.swapping', counts) : t('editor.preview.ticked', counts, Math.min(counts.left, 2))
})

function showFault(): void {
  body.value?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
}
</script>

<template>
  <AppDialog open :title="t('editor.preview.title')" size="large" holds-work @update:open="importer.pending = null">
    <div ref="body" class="stack gap-l" data-testid="import-preview">
      <div v-if="reasons.length > 0" class="editor-note text-s">
        <p v-for="(reason, at) in reasons" :key="at">{{ reason }}</p>
      </div>
      <div class="choices auto-grid">
        <PreviewChoice
          v-if="pending.encoding"
          :model-value="pending.encoding"
          :label="t('editor.preview.encoding')"
          :options="optionsOf(OLDER_ENCODINGS, 'editor.preview.encodings')"
          @update:model-value="importer.readAgainAs"
        />
        <PreviewChoice
          v-if="pending.tables.length > 1"
          v-model="sheetNumber"
          :label="t('editor.preview.sheet')"
          :options="pending.tables.map((each, value) => ({ value, label: each.sheet ?? '' }))"
        />
        <PreviewChoice
          v-if="mayHaveSeveralARow(sheet)"
          v-model="order"
          :label="t('editor.preview.order')"
          :options="optionsOf(CELL_ORDERS, 'editor.preview.orders')"
        />
      </div>
      <div class="columns auto-grid">
        <PreviewChoice
          v-for="field in FIELDS"
          :key="field"
          v-model="choice.columns[field]"
          :label="t(`editor.preview.from.${field}`)"
          :options="[{ value: undefined, label: t('editor.preview.keep') }, ...choice.columnOptions]"
        />
      </div>
      <PreviewRows :key="sheetNumber" :table :choice :first-place="pending.firstPlace" />
    </div>
    <template #actions>
      <p class="status text-s" :class="{ 'text-gold': choice.obstacle }" role="status">{{ status }}</p>
      <AppButton v-if="choice.obstacle === 'faulty'" variant="ghost" @click="showFault">
        {{ t('editor.balance.showProblem') }}
      </AppButton>
      <AppButton variant="primary" :disabled="choice.obstacle !== null" @click="importer.importChosen(changes)">
        {{ t('editor.preview.confirm') }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.status {
  flex: 1 1 5em;
}

.choices:empty {
  display: none;
}

.columns {
  --column: 6em;
  align-items: end;
}
</style>
