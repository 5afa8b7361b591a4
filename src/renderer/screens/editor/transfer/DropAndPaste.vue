<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import IconDrop from '~icons/ph/tray-arrow-down-fill'
import { groupsOf } from '../../../../engine/board/groups'
import { standardBoard } from '../../../../engine/board/standard-board'
import { useScreen } from '../../../game/session/screen'
import { t } from '../../../kit/i18n/i18n'
import { useNotices } from '../../../kit/ui/notices'
import { useDraft } from '../draft/draft-store'
import { useBatch } from '../pictures/batch'
import { useSelection } from '../selection'
import { useImport } from './import-store'

const TEXT_FIELD = 'textarea, input:not([type=radio], [type=checkbox], [type=color])'

const { importBoard } = useImport()
const screen = useScreen()
const editor = useDraft()
const selection = useSelection()
const batch = useBatch()
/** Entering a child fires before leaving its parent, so only a count says whether a file is still over the page. */
const depth = ref(0)

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files')

const isPicture = ({ type, name }: File) => type.startsWith('image/') || /\.hei[cf]$/i.test(name)

/** The tile, or the row of one, that something was dropped on. */
function tileAt({ target }: Event): number | undefined {
  const { place, number } = (target as Element).closest?.<HTMLElement>('[data-place], [data-number]')?.dataset ?? {}
  return place ? groupsOf(editor.preview)[Number(place)]?.tile : Number(number)
}

function importFiles(files: FileList, tile: number | null | undefined): void {
  if ([...files].some(isPicture)) {
    screen.picturesOf = editor.open ? editor.preview : standardBoard()
    const aimedAt = editor.open ? editor.preview.tiles[tile ?? -1] : undefined
    void batch.bring([...files], aimedAt?.kind === 'group' ? aimedAt.name : undefined)
  } else if (files.length > 1) useNotices().show(t('editor.import.oneAtATime'), 'error')
  else if (files[0]) void importBoard(files[0])
}

useEventListener('dragenter', (event: DragEvent) => carriesFiles(event) && depth.value++)
useEventListener('dragleave', () => (depth.value = Math.max(0, depth.value - 1)))
useEventListener('dragover', (event: DragEvent) => carriesFiles(event) && event.preventDefault())
useEventListener('drop', (event: DragEvent) => {
  depth.value = 0
  if (!event.dataTransfer || !carriesFiles(event)) return
  event.preventDefault()
  importFiles(event.dataTransfer.files, tileAt(event))
})

useEventListener('paste', (event: ClipboardEvent) => {
  if (!event.clipboardData) return
  const text = event.clipboardData.getData('text/plain')
  // Text that is pasted into a field is that field's.
  if (text && event.target instanceof Element && event.target.matches(TEXT_FIELD)) return
  event.preventDefault()
  // Excel puts a picture of the cells beside their text, so the text comes first.
  const { files } = event.clipboardData
  if (text.trim() && text !== files[0]?.name) void importBoard(text)
  else importFiles(files, selection.tile)
})
</script>

<template>
  <div v-if="depth > 0" class="veil well centred display text-3xl click-through">
    <IconDrop class="text-accent text-2xl" aria-hidden="true" />
    {{ t('editor.import.drop') }}
  </div>
</template>

<style scoped>
.veil {
  position: fixed;
  z-index: 10;
  inset: var(--space-s);
  border: 4px dashed var(--accent);
  opacity: 0.94;
}
</style>
