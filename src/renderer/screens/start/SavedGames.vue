<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import IconImport from '~icons/ph/download-simple-bold'
import { n, t } from '../../kit/i18n/i18n'
import { useOwnHost } from '../../game/session/own-host'
import { useRoom } from '../../game/session/room-store'
import { showFailure } from '../../game/session/show-failure'
import { exportGame } from './travel/export-game'
import AppButton from '../../kit/ui/AppButton.vue'
import { takePicked, useFileDrop } from '../../kit/ui/chosen-file'
import ConfirmDialog from '../../kit/ui/ConfirmDialog.vue'
import TextField from '../../kit/ui/TextField.vue'
import { useFoundSaves } from './found-saves'
import SaveList from './SaveList.vue'
import ImportDialog from './travel/ImportDialog.vue'

/** Fewer are seen at a glance. */
const FEWEST_TO_SEARCH = 4

const ownHost = useOwnHost()
const room = useRoom()
const { text, found, refresh, showMore } = useFoundSaves()
const picker = useTemplateRef('picker')
const doomed = ref<string | null>(null)
const arriving = shallowRef<File | null>(null)
const doomedIsFinished = computed(() =>
  found.value?.saves.some(({ file, winners }) => file === doomed.value && winners),
)

async function resume(file: string): Promise<void> {
  if (room.presence) return
  if (showFailure(await room.open({ type: 'resumeGame', file }))) await refresh()
}

async function remove(file: string | null): Promise<void> {
  if (file) showFailure(await ownHost.request({ type: 'deleteSave', file, list: false }))
  await refresh()
}

const receive = (file: File) => (arriving.value = file)
const { hovering } = useFileDrop(receive)
</script>

<template>
  <section class="panel stack" :class="{ hovering }">
    <header class="inline spread">
      <h2>{{ t('start.saves.title') }}</h2>
      <AppButton variant="ghost" size="small" data-testid="import-save" @click="picker?.click()">
        <IconImport aria-hidden="true" />{{ t('common.import') }}
      </AppButton>
    </header>
    <input ref="picker" type="file" hidden data-testid="import-file" @change="takePicked($event, receive)" />
    <TextField
      v-if="text || (found && found.total >= FEWEST_TO_SEARCH)"
      v-model="text"
      type="search"
      maxlength="200"
      hide-label
      data-testid="search-saves"
      :label="t('start.saves.search')"
      :placeholder="t('start.saves.search')"
    />
    <SaveList
      v-if="found?.matches"
      :key="text"
      :found
      @resume="resume"
      @export="exportGame"
      @delete="doomed = $event"
      @more="showMore"
    />
    <p class="soft" role="status" data-testid="saves-status">
      <template v-if="!found">{{ t('start.saves.loading') }}</template>
      <template v-else-if="!found.complete">{{ t('start.saves.looking', { count: n(found.total) }) }}</template>
      <template v-else-if="found.total === 0">{{ t('start.saves.empty') }}</template>
      <template v-else-if="found.matches === 0">{{ t('start.saves.noMatch') }}</template>
    </p>

    <ImportDialog v-if="arriving" :file="arriving" @imported="refresh" @resume="resume" @close="arriving = null" />
    <ConfirmDialog
      :open="doomed !== null"
      :title="t('start.saves.deleteTitle')"
      :confirm-label="t('common.delete')"
      confirm-testid="delete-save-confirm"
      danger
      @update:open="doomed = null"
      @confirm="remove(doomed)"
    >
      <p>{{ t(doomedIsFinished ? 'start.saves.deleteFinishedText' : 'start.saves.deleteText') }}</p>
    </ConfirmDialog>
  </section>
</template>

<style scoped>
.hovering {
  outline: 3px dashed var(--gold);
}

/* Out of the layout, but still a live region. */
p:empty {
  position: absolute;
}
</style>
