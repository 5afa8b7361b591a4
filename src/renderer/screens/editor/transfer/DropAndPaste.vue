<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import IconDrop from '~icons/ph/tray-arrow-down-fill'
import { t } from '../../../kit/i18n/i18n'
import { useNotices } from '../../../kit/ui/notices'
import { useImport } from './import-store'

const TEXT_FIELD = 'textarea, input:not([type=radio], [type=checkbox], [type=color])'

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
  // What is pasted into a field is that field's.
  if (!event.clipboardData || (event.target instanceof Element && event.target.matches(TEXT_FIELD))) return
  const text = event.clipboardData.getData('text/plain')
  event.preventDefault()
  // Excel puts a picture of the cells beside their text, so the text comes first.
  const { files } = event.clipboardData
  if (text.trim() && text !== files[0]?.name) void importBoard(text)
  else importFiles(files)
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
