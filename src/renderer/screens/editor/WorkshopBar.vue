<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, onMounted, useTemplateRef } from 'vue'
import IconBack from '~icons/ph/arrow-left-bold'
import IconUndo from '~icons/ph/arrow-u-up-left-bold'
import IconRedo from '~icons/ph/arrow-u-up-right-bold'
import IconSaved from '~icons/ph/check-bold'
import IconImport from '~icons/ph/download-simple-bold'
import IconExport from '~icons/ph/export-bold'
import type { Board } from '../../../engine/board/board'
import type { Problem } from '../../../engine/board/check/problem'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { closeOnBack } from '../../kit/ui/back'
import IconButton from '../../kit/ui/IconButton.vue'
import { keyName } from '../../kit/ui/keys'
import { useLayout } from '../../kit/ui/layout'
import { useNotices } from '../../kit/ui/notices'
import { openDialogs } from '../../kit/ui/open-dialogs'
import { useDraft } from './draft/draft-store'
import { useSaving } from './draft/saving'
import SaveConflict from './SaveConflict.vue'
import { useSelection } from './selection'
import { useImport } from './transfer/import-store'

const editor = useDraft()
const saving = useSaving()
const importer = useImport()
const notices = useNotices()
const selection = useSelection()
const heading = useTemplateRef('heading')
const { layout } = useLayout()
const narrow = computed(() => layout.value !== 'laptop')
const saveLabel = computed(() => t(saving.underWay ? 'editor.saving' : saving.saved ? 'editor.saved' : 'common.save'))

onMounted(() => heading.value?.focus())
closeOnBack(
  () => editor.open,
  () => (editor.open = false),
)

/** The board, or else the way to its first problem. */
function finishedBoard(problems: Problem[]): Board | null {
  if (editor.verdict.ok && problems.length === 0) return editor.verdict.board
  selection.reveal(problems[0]?.path ?? [])
  notices.show(t('editor.mendFirst', problems.length), 'error')
  return null
}

function save(): void {
  const board = !saving.saved && finishedBoard([...saving.nameProblems, ...editor.problems])
  if (board) void saving.save(board)
}

useEventListener(window, 'keydown', (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || openDialogs.size > 0) return
  const actions: Record<string, () => unknown> = {
    Z: event.shiftKey ? editor.redo : editor.undo,
    Y: editor.redo,
    S: save,
  }
  const action = actions[keyName(event)]
  if (!action) return
  event.preventDefault()
  action()
})
</script>

<template>
  <header class="inline" :class="{ narrow, 'gap-xs': narrow }">
    <IconButton :icon="IconBack" :label="t('editor.toShelf')" @press="editor.open = false" />
    <h1 ref="heading" tabindex="-1" :class="narrow ? 'visually-hidden' : 'grow text-xl'">{{ t('editor.title') }}</h1>
    <IconButton :icon="IconUndo" :label="t('common.undo')" :unavailable="!editor.canUndo" @press="editor.undo" />
    <IconButton :icon="IconRedo" :label="t('editor.redo')" :unavailable="!editor.canRedo" @press="editor.redo" />
    <AppButton variant="ghost" :icon="narrow" @click="importer.openDialog">
      <IconImport aria-hidden="true" /><span :class="{ 'visually-hidden': narrow }">{{ t('common.import') }}</span>
    </AppButton>
    <AppButton variant="ghost" :icon="narrow" @click="selection.exporting = finishedBoard(editor.problems)">
      <IconExport aria-hidden="true" /><span :class="{ 'visually-hidden': narrow }">{{ t('editor.export.open') }}</span>
    </AppButton>
    <AppButton variant="primary" class="save" :aria-disabled="saving.saved || saving.underWay" @click="save">
      <IconSaved v-if="saving.saved" aria-hidden="true" />{{ saveLabel }}
    </AppButton>
    <SaveConflict />
  </header>
</template>

<style scoped>
.save {
  min-width: 7em;
}

.narrow .save {
  min-width: 5em;
  margin-left: auto;
  padding-inline: var(--space-m);
}
</style>
