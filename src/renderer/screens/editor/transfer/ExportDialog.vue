<script setup lang="ts">
import { computed } from 'vue'
import IconWhole from '~icons/ph/cards-three-fill'
import IconPictures from '~icons/ph/images-fill'
import IconTable from '~icons/ph/table-fill'
import type { Board } from '../../../../engine/board/board'
import { boardToCsv } from '../../../../engine/board/export/board-csv'
import { boardToJson } from '../../../../engine/board/export/board-json'
import { boardToPack } from '../../../../engine/board/export/board-pack'
import { groupsOf } from '../../../../engine/board/groups'
import { usePictures } from '../../../game/pictures/picture-store'
import { showFailure } from '../../../game/session/show-failure'
import { locale, t } from '../../../kit/i18n/i18n'
import AppButton from '../../../kit/ui/AppButton.vue'
import AppDialog from '../../../kit/ui/AppDialog.vue'
import { saveFile } from '../../../kit/ui/save-file'
import { useSelection } from '../selection'

const selection = useSelection()
const pictures = usePictures()
const ICONS = { zip: IconPictures, json: IconWhole, csv: IconTable }
const formats = computed(() => {
  const hasPictures =
    selection.exporting && groupsOf(selection.exporting).some(({ group }) => pictures.hashOf(group.name))
  return hasPictures ? (['zip', 'json', 'csv'] as const) : (['json', 'csv'] as const)
})

async function saveWithPictures(name: string, chosen: Board): Promise<void> {
  const byTile = new Map<number, Uint8Array>()
  for (const { tile, group } of groupsOf(chosen)) {
    const jpeg = await pictures.bytesOf(group.name)
    if (typeof jpeg === 'string') return void showFailure(jpeg)
    if (jpeg) byTile.set(tile, jpeg)
  }
  saveFile(name, boardToPack(chosen, byTile), 'application/zip')
}

function save(format: keyof typeof ICONS): void {
  const chosen = selection.exporting
  if (!chosen) return
  const name = `${chosen.name.replace(/[\\/:*?"<>|.]+/g, ' ').trim() || 'K-POPOLY'}.${format}`
  if (format === 'zip') void saveWithPictures(name, chosen)
  else if (format === 'json') saveFile(name, boardToJson(chosen))
  else saveFile(name, boardToCsv(chosen, locale.value), 'text/csv;charset=utf-8')
  selection.exporting = null
}
</script>

<template>
  <AppDialog
    :open="selection.exporting !== null"
    :title="t('editor.export.title')"
    @update:open="selection.exporting = null"
  >
    <div class="stack gap-l">
      <AppButton v-for="format in formats" :key="format" variant="row" @click="save(format)">
        <component :is="ICONS[format]" class="text-accent text-2xl" aria-hidden="true" />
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
