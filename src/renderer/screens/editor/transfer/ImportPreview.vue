<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { describeProblems } from '../../../../engine/board/check/describe-problem'
import { GROUP_COUNT } from '../../../../engine/board/layout'
import AppButton from '../../../kit/ui/AppButton.vue'
import AppDialog from '../../../kit/ui/AppDialog.vue'
import { previewWording } from '../problem-wording'
import ColumnChoice from './ColumnChoice.vue'
import { type Pending, useImport } from './import-store'
import PreviewRows from './PreviewRows.vue'
import { useTableChoice } from './table-choice'

const { pending } = defineProps<{ pending: Pending }>()

const { t } = useI18n()
const importer = useImport()
const room = GROUP_COUNT - pending.firstPlace
const sheet = ref(0)
const table = computed(() => pending.tables[sheet.value] ?? { rows: [], notes: [] })
const choice = shallowRef(useTableChoice(table.value, room, pending.field))
const reasons = computed(() =>
  describeProblems(sheet.value === 0 ? pending.reasons : table.value.notes, previewWording()),
)

watch(table, () => (choice.value = useTableChoice(table.value, room, pending.field)))

const body = useTemplateRef('body')

function showFault(): void {
  body.value?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
}

const status = computed(() => {
  const { obstacle, chosen } = choice.value
  const left = room - chosen.length
  if (obstacle === 'tooMany') return t('editor.preview.tooMany', { room, count: -left })
  if (obstacle === 'faulty') {
    return t('editor.preview.faulty', { row: chosen.flatMap(({ problems }) => problems)[0]?.row })
  }
  if (obstacle) return t(`editor.preview.${obstacle}`)
  return t('editor.preview.ticked', { ticked: chosen.length, room, left }, Math.min(left, 2))
})
</script>

<template>
  <AppDialog open :title="t('editor.preview.title')" size="large" @update:open="importer.pending = null">
    <div ref="body" class="import-preview" data-testid="import-preview">
      <div v-if="reasons.length > 0" class="reasons">
        <p v-for="(reason, at) in reasons" :key="at">{{ reason }}</p>
      </div>
      <div class="columns">
        <label v-if="pending.tables.length > 1">
          {{ t('editor.preview.sheet') }}
          <select v-model="sheet">
            <option v-for="(each, at) in pending.tables" :key="at" :value="at">{{ each.sheet }}</option>
          </select>
        </label>
        <ColumnChoice v-model="choice.columns.name" field="name" :table :header="choice.header" />
        <ColumnChoice v-model="choice.columns.price" field="price" :table :header="choice.header" />
        <ColumnChoice v-model="choice.columns.colour" field="colour" :table :header="choice.header" />
      </div>
      <PreviewRows :key="sheet" :table :choice :first-place="pending.firstPlace" />
    </div>
    <template #actions>
      <p class="status" :class="{ blocked: choice.obstacle }" role="status">{{ status }}</p>
      <AppButton v-if="choice.obstacle === 'faulty'" variant="ghost" class="confirm" @click="showFault">
        {{ t('editor.balance.showProblem') }}
      </AppButton>
      <AppButton
        variant="primary"
        class="confirm"
        :disabled="choice.obstacle !== null"
        @click="importer.importChosen(choice.chosen.map(({ change }) => change))"
      >
        {{ t('editor.preview.confirm') }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.import-preview {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.875rem;
}

.reasons {
  padding: 0.5rem 0.875rem;
  border-radius: var(--radius-small);
  background: #fff0bf;
  color: #5c3d00;
  font-size: 0.875rem;
  overflow-wrap: anywhere;
}

.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 6rem), 1fr));
  gap: 0.5rem;
}

.columns :deep(label) {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.25rem;
  font: 500 1rem var(--font-display);
}

.columns :deep(select) {
  padding-left: 0.5em;
  text-overflow: ellipsis;
}

.status {
  flex: 1 1 9rem;
  align-self: center;
  margin-top: 0.5rem;
}

.confirm {
  align-self: center;
  margin-top: 0.5rem;
}

.blocked {
  color: var(--gold);
}
</style>
