<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { useOwnHost } from '../../game/session/own-host'
import BoardWorkshop from './BoardWorkshop.vue'
import { useDraft } from './draft/draft-store'
import './editor.css'
import BoardShelf from './shelf/BoardShelf.vue'
import DropAndPaste from './transfer/DropAndPaste.vue'
import ExportDialog from './transfer/ExportDialog.vue'
import { useImport } from './transfer/import-store'
import ImportDialog from './transfer/ImportDialog.vue'
import ImportPreview from './transfer/ImportPreview.vue'

const emit = defineEmits<{ close: [] }>()

const editor = useDraft()
const host = useOwnHost()
const importer = useImport()

// The app and the command line share their boards, and neither host hears of what the other stores.
useEventListener(window, 'focus', () => void host.listBoards())
</script>

<template>
  <main class="editor" data-testid="editor">
    <BoardWorkshop v-if="editor.open" />
    <BoardShelf v-else @close="emit('close')" />
    <ImportDialog />
    <ImportPreview v-if="importer.pending" :pending="importer.pending" />
    <ExportDialog />
    <DropAndPaste />
  </main>
</template>

<style scoped>
.editor {
  min-height: 100dvh;
  background: radial-gradient(60rem 30rem at 10% 0, var(--panel-raised) -30%, transparent) var(--night);
}
</style>
