<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDrop from '~icons/ph/tray-arrow-down-fill'
import { useNotices } from '../../../kit/ui/notices'
import { useImport } from './import-store'

const { t } = useI18n()
const { importBoard } = useImport()
/** Entering a child fires before leaving its parent, so only a count says whether a file is still over the page. */
const depth = ref(0)

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files')

function importFiles(files: FileList): void {
  if (files.length > 1) useNotices().show(t('editor.import.oneAtATime'), 'error')
  else if (files[0]) void importBoard(files[0])
}

useEventListener(window, 'dragenter', (event) => carriesFiles(event) && depth.value++)
useEventListener(window, 'dragleave', () => (depth.value = Math.max(0, depth.value - 1)))
useEventListener(window, 'dragover', (event) => carriesFiles(event) && event.preventDefault())
useEventListener(window, 'drop', (event) => {
  depth.value = 0
  if (!event.dataTransfer || !carriesFiles(event)) return
  event.preventDefault()
  importFiles(event.dataTransfer.files)
})

useEventListener(window, 'paste', (event: ClipboardEvent) => {
  if (event.defaultPrevented || !event.clipboardData || event.target instanceof HTMLTextAreaElement) return
  const text = event.clipboardData.getData('text/plain')
  if (event.target instanceof HTMLInputElement && !/[\r\n]/.test(text.trim())) return
  event.preventDefault()
  // Excel puts a picture of the cells beside their text, so the text comes first.
  const { files } = event.clipboardData
  if (text.trim() && text !== files[0]?.name) void importBoard(text)
  else importFiles(files)
})
</script>

<template>
  <div v-if="depth > 0" class="veil">
    <IconDrop aria-hidden="true" />
    {{ t('editor.import.drop') }}
  </div>
</template>

<style scoped>
.veil {
  position: fixed;
  z-index: 10;
  inset: 0.75rem;
  display: grid;
  place-content: center;
  justify-items: center;
  border: 4px dashed var(--accent);
  border-radius: var(--radius-large);
  background: #170a36e6;
  font: 600 2rem var(--font-display);
  pointer-events: none;
}

svg {
  color: var(--accent);
  font-size: 4rem;
}
</style>
