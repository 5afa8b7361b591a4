<script setup lang="ts">
import { computed, onMounted, shallowRef, useTemplateRef } from 'vue'
import IconBack from '~icons/ph/arrow-left-bold'
import IconCopy from '~icons/ph/copy-bold'
import IconImport from '~icons/ph/download-simple-bold'
import IconExport from '~icons/ph/export-bold'
import IconEdit from '~icons/ph/pencil-simple-bold'
import IconDelete from '~icons/ph/trash-bold'
import type { Board } from '../../../../engine/board/board'
import StageBackdrop from '../../../kit/art/StageBackdrop.vue'
import TokenArt from '../../../kit/art/TokenArt.vue'
import { boardOptions } from '../../../game/board-choice/board-options'
import { useOwnHost } from '../../../game/session/own-host'
import { showFailure } from '../../../game/session/show-failure'
import { t } from '../../../kit/i18n/i18n'
import { useSettings } from '../../../kit/settings/settings'
import AppButton from '../../../kit/ui/AppButton.vue'
import ConfirmDialog from '../../../kit/ui/ConfirmDialog.vue'
import IconButton from '../../../kit/ui/IconButton.vue'
import { draftOf } from '../draft/draft'
import { useDraft } from '../draft/draft-store'
import { previewOf } from '../draft/preview'
import { asNewBoard, storeAsNew } from '../my-boards'
import { useSelection } from '../selection'
import { useImport } from '../transfer/import-store'
import ShelfCard from './ShelfCard.vue'

const emit = defineEmits<{ close: [] }>()

const host = useOwnHost()
const editor = useDraft()
const importer = useImport()
const selection = useSelection()
const settings = useSettings()
const heading = useTemplateRef('heading')
const question = shallowRef<{ topic: 'discard' | 'delete'; name: string; act: () => unknown } | null>(null)
const options = computed(() => boardOptions(host.boards, settings.language))
const shipped = computed(() => options.value.filter((option) => option.shipped))
const own = computed(() => options.value.filter((option) => !option.shipped))
const otherDrafts = computed(() => editor.others.map((stored) => ({ stored, board: previewOf(stored.draft) })))

onMounted(() => heading.value?.focus())

function askToDiscard(act: () => unknown, name = editor.preview.name): void {
  question.value = { topic: 'discard', name, act }
}

function edit(board: Board): void {
  const begin = () => editor.begin(draftOf(board, settings.cardLanguage))
  if (!editor.changed) begin()
  else if (editor.draft.id === board.id) editor.open = true
  else askToDiscard(begin)
}

function exportButton(board: Board, name: string) {
  return { icon: IconExport, label: t('editor.shelf.export', { name }), onPress: () => (selection.exporting = board) }
}

function askToDelete(id: string, name: string): void {
  const act = async () => {
    showFailure(await host.request({ type: 'deleteBoard', board: id }))
    heading.value?.focus()
  }
  question.value = { topic: 'delete', name, act }
}
</script>

<template>
  <div class="shelf stack gap-xl text-centre" data-single-clicks>
    <StageBackdrop class="behind-page" />
    <header class="inline gap-l">
      <IconButton :icon="IconBack" :label="t('common.back')" @press="emit('close')" />
      <h1 ref="heading" class="grow" tabindex="-1">{{ t('start.boards') }}</h1>
    </header>
    <p class="lead text-l soft wraps">{{ t('editor.shelf.lead') }}</p>
    <ul class="auto-grid gap-xl bare justify-centre">
      <ShelfCard v-if="editor.changed" :board="editor.preview" :badge="t('editor.shelf.draft')">
        <AppButton variant="primary" @click="editor.open = true">{{ t('editor.shelf.resume') }}</AppButton>
        <IconButton :icon="IconDelete" :label="t('editor.discard.confirm')" @press="askToDiscard(editor.discard)" />
      </ShelfCard>
      <ShelfCard v-for="{ stored, board } in otherDrafts" :key="stored.key" :board :badge="t('editor.shelf.draft')">
        <AppButton @click="editor.takeOver(stored)">{{ t('editor.shelf.resume') }}</AppButton>
        <IconButton
          :icon="IconDelete"
          :label="t('editor.discard.confirm')"
          @press="askToDiscard(() => editor.discardOther(stored), board.name)"
        />
      </ShelfCard>
      <ShelfCard v-for="{ board } in shipped.slice(0, 1)" :key="board.id" :board :badge="t('board.shipped.standard')">
        <AppButton
          :variant="editor.changed ? 'secondary' : 'primary'"
          @click="edit(asNewBoard(board, t('editor.newName')))"
        >
          {{ t('editor.shelf.copyStandard') }}
        </AppButton>
        <IconButton v-bind="exportButton(board, board.name)" />
      </ShelfCard>
      <ShelfCard v-for="{ board, label } in own" :key="board.id" :board :label>
        <AppButton :aria-label="t('editor.shelf.editNamed', { name: label })" @click="edit(board)">
          <IconEdit aria-hidden="true" />{{ t('editor.shelf.edit') }}
        </AppButton>
        <IconButton
          :icon="IconCopy"
          :label="t('editor.shelf.duplicate', { name: label })"
          @press="storeAsNew(board, board.name)"
        />
        <IconButton v-bind="exportButton(board, label)" />
        <IconButton
          :icon="IconDelete"
          :label="t('editor.shelf.delete', { name: label })"
          @press="askToDelete(board.id, label)"
        />
      </ShelfCard>
      <li class="drop-zone centred gap-l">
        <TokenArt class="text-6xl" token="bunny" />
        <h2>{{ t('editor.shelf.haveList') }}</h2>
        <p class="soft">{{ t('editor.shelf.dropHere') }}</p>
        <AppButton @click="importer.openDialog"><IconImport aria-hidden="true" />{{ t('common.import') }}</AppButton>
      </li>
      <ShelfCard
        v-for="{ board, label } in shipped.slice(1)"
        :key="board.id"
        :board
        :label
        :badge="t('editor.shelf.shipped')"
        data-testid="shipped-board"
      >
        <AppButton
          :aria-label="t('editor.shelf.copyNamed', { name: label })"
          @click="edit(asNewBoard(board, t('editor.copyName', { name: label })))"
        >
          {{ t('editor.shelf.copy') }}
        </AppButton>
        <IconButton v-bind="exportButton(board, label)" />
      </ShelfCard>
    </ul>
    <p v-for="{ file } in host.unreadableBoards" :key="file" class="lead text-l soft wraps">
      {{ t('editor.shelf.unreadable', { file }) }}
    </p>
    <ConfirmDialog
      :open="question !== null"
      :title="t(`editor.${question?.topic ?? 'delete'}.title`)"
      :confirm-label="t(`editor.${question?.topic ?? 'delete'}.confirm`)"
      danger
      @confirm="question?.act()"
      @update:open="question = null"
    >
      <h3 class="wraps text-gold">
        <bdi>{{ question?.name }}</bdi>
      </h3>
      <p>{{ t(`editor.${question?.topic ?? 'delete'}.message`) }}</p>
    </ConfirmDialog>
  </div>
</template>

<style scoped>
.shelf {
  max-width: 72rem;
  margin: auto;
  padding: clamp(0.75rem, 3vw, 2rem);
  isolation: isolate;
}

h1 {
  padding-right: var(--target);
  font-size: clamp(1.75rem, 5vw, 3rem);
}

h3 {
  margin-bottom: var(--space-s);
}

.lead {
  margin-bottom: clamp(0rem, 3vh, 2rem);
}

ul {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 21.75rem));
}

.drop-zone {
  padding: var(--space-2xl);
  border: 3px dashed var(--line-strong);
  border-radius: var(--radius-large);
  background: var(--well);
}
</style>
