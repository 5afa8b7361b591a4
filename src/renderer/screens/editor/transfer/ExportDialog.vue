<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconWhole from '~icons/ph/cards-three-fill'
import IconTable from '~icons/ph/table-fill'
import type { Board } from '../../../../engine/board/board'
import { boardToJson } from '../../../../engine/board/export/board-json'
import AppDialog from '../../../kit/ui/AppDialog.vue'
import { useNotices } from '../../../kit/ui/notices'
import { saveFile } from '../../../kit/ui/save-file'

/** The dialog is open while there is a board to export. */
const board = defineModel<Board | null>({ required: true })

const { t, locale } = useI18n()
const FORMATS = { json: IconWhole, csv: IconTable }

async function save(format: keyof typeof FORMATS): Promise<void> {
  const chosen = board.value
  if (!chosen) return
  const name = `${chosen.name.replace(/[\\/:*?"<>|.]+/g, ' ').trim() || 'K-POPOLY'}.${format}`
  try {
    if (format === 'json') saveFile(name, boardToJson(chosen))
    else {
      const { boardToCsv } = await import('../../../../engine/board/export/board-csv')
      saveFile(name, boardToCsv(chosen, locale.value), 'text/csv;charset=utf-8')
    }
    board.value = null
  } catch {
    useNotices().show(t('refusals.offline'), 'error')
  }
}
</script>

<template>
  <AppDialog :open="board !== null" :title="t('editor.export.title')" @update:open="board = null">
    <div class="formats">
      <button v-for="(icon, format) in FORMATS" :key="format" type="button" @click="save(format)">
        <component :is="icon" aria-hidden="true" />
        <strong>{{ t(`editor.export.${format}`) }}</strong>
        <span>{{ t(`editor.export.${format}Holds`) }}</span>
      </button>
    </div>
  </AppDialog>
</template>

<style scoped>
.formats {
  display: grid;
  gap: 0.875rem;
}

button {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 0.125rem 0.875rem;
  padding: 1rem;
  border: 0;
  border-radius: var(--radius);
  background: var(--card);
  box-shadow: 0 4px 0 #8b68da;
  color: var(--ink);
  text-align: start;
}

button:hover {
  background: var(--card-shade);
}

svg {
  grid-row: span 2;
  color: #7648e0;
  font-size: 2rem;
}

strong {
  font: 600 1.1875rem var(--font-display);
}
</style>
