<script setup lang="ts">
import { computed, ref } from 'vue'
import { groupsOf } from '../../../../engine/board/groups'
import type { Table } from '../../../../engine/board/import/grid'
import { GROUP_COUNT } from '../../../../engine/board/layout'
import { t } from '../../../kit/i18n/i18n'
import AppButton from '../../../kit/ui/AppButton.vue'
import { useImport } from './import-store'
import PreviewRow from './PreviewRow.vue'
import type { TableChoice } from './table-choice'

const PAGE = 100

const { table, choice, firstPlace } = defineProps<{ table: Table; choice: TableChoice; firstPlace: number }>()

const importer = useImport()
const search = ref('')
const pages = ref(1)
const places = computed(() => groupsOf(importer.base).slice(firstPlace))

const rows = computed(() => table.rows.map((row, index) => ({ row, index, text: row.cells.join('\n').toLowerCase() })))
const found = computed(() => rows.value.filter(({ text }) => text.includes(search.value.trim().toLowerCase())))
/** What is ticked stays in sight, however far down the list it is. */
const shown = computed(() => found.value.filter(({ index }, at) => at < pages.value * PAGE || choice.ticked.has(index)))

const placeOf = (index: number) => places.value[choice.chosen.findIndex((group) => group.index === index)]
</script>

<template>
  <div class="cluster">
    <input
      v-if="rows.length > GROUP_COUNT"
      v-model="search"
      type="search"
      :aria-label="t('editor.preview.search')"
      :placeholder="t('editor.preview.search')"
    />
    <AppButton variant="ghost" @click="choice.tickFirst">{{
      t('editor.preview.tickFirst', { room: places.length })
    }}</AppButton>
    <AppButton variant="ghost" @click="choice.ticked.clear()">{{ t('editor.preview.tickNone') }}</AppButton>
  </div>
  <ul v-if="shown.length > 0" class="stack gap-xs bare" :aria-label="t('editor.preview.rows')">
    <PreviewRow v-for="{ row, index } in shown" :key="index" :row :index :choice :place="placeOf(index)" />
  </ul>
  <p v-else>{{ t('editor.preview.notFound') }}</p>
  <AppButton v-if="shown.length < found.length" variant="ghost" @click="pages++">
    {{ t('editor.preview.more', { count: found.length - shown.length }) }}
  </AppButton>
</template>

<style scoped>
input {
  flex: 1 1 14em;
  min-width: 0;
}
</style>
