<script setup lang="ts">
import IconWhole from '~icons/ph/cards-three-fill'
import IconTable from '~icons/ph/table-fill'
import type { Board } from '../../../../engine/board/board'
import { boardToCsv } from '../../../../engine/board/export/board-csv'
import { boardToJson } from '../../../../engine/board/export/board-json'
import { locale, t } from '../../../kit/i18n/i18n'
import AppButton from '../../../kit/ui/AppButton.vue'
import AppDialog from '../../../kit/ui/AppDialog.vue'
import { saveFile } from '../../../kit/ui/save-file'

/** The dialog is open while there is a board to export. */
const board = defineModel<Board | null>({ required: true })

const FORMATS = { json: IconWhole, csv: IconTable }

function save(format: keyof typeof FORMATS): void {
  const chosen = board.value
  if (!chosen) return
  const name = `${chosen.name.replace(/[\\/:*?"<>|.]+/g, ' ').trim() || 'K-POPOLY'}.${format}`
  if (format === 'json') saveFile(name, boardToJson(chosen))
  else saveFile(name, boardToCsv(chosen, locale.value), 'text/csv;charset=utf-8')
  board.value = null
}
</script>

<template>
  <AppDialog :open="board !== null" :title="t('editor.export.title')" @update:open="board = null">
    <div class="stack gap-l">
      <AppButton v-for="(icon, format) in FORMATS" :key="format" variant="row" @click="save(format)">
        <component :is="icon" class="text-accent text-2xl" aria-hidden="true" />
        <span class="stack gap-xs">
          <strong class="field-name">{{ t(`editor.export.${format}`) }}</strong>
          <small class="soft">{{ t(`editor.export.${format}Holds`) }}</small>
        </span>
      </AppButton>
    </div>
  </AppDialog>
</template>

<style scoped>
span {
  padding-block: var(--space-m);
}

small {
  font-family: var(--font-text);
}
</style>
