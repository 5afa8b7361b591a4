<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconFile from '~icons/ph/file-arrow-up-bold'
import { describeProblems } from '../../../../engine/board/check/describe-problem'
import { IMPORT_LIMITS } from '../../../../engine/board/import/limits'
import AppButton from '../../../kit/ui/AppButton.vue'
import AppDialog from '../../../kit/ui/AppDialog.vue'
import { useDraft } from '../draft/draft-store'
import { problemWording } from '../problem-wording'
import { useImport } from './import-store'

const { t } = useI18n()
const editor = useDraft()
const importer = useImport()
const picker = useTemplateRef('picker')
const pasted = ref('')

watch(
  () => importer.dialogOpen,
  () => (pasted.value = ''),
)

async function importPicked(): Promise<void> {
  const input = picker.value
  if (!input?.files?.[0]) return
  await importer.importBoard(input.files[0])
  // Or picking the same file again, once it is mended, would do nothing.
  input.value = ''
}
</script>

<template>
  <AppDialog v-model:open="importer.dialogOpen" :title="t('editor.import.title')">
    <div class="import" :aria-busy="importer.busy">
      <div v-if="importer.report" class="report" :class="{ imported: importer.report.imported }" role="alert">
        <h3>{{ t(importer.report.imported ? 'editor.import.warned' : 'editor.import.refused') }}</h3>
        <ul>
          <li v-for="(line, at) in describeProblems(importer.report.notes, problemWording())" :key="at">{{ line }}</li>
        </ul>
      </div>
      <AppButton v-if="importer.report?.imported" variant="primary" @click="importer.dialogOpen = false">
        {{ t('editor.import.seen') }}
      </AppButton>
      <template v-else>
        <p>{{ t(editor.open ? 'editor.import.intoDraft' : 'editor.import.intoNew') }}</p>
        <div class="pick">
          <AppButton variant="primary" @click="picker?.click()">
            <IconFile aria-hidden="true" />{{ t('editor.import.pick') }}
          </AppButton>
          <small>{{ t('editor.import.formats', { max: IMPORT_LIMITS.fileMegabytes }) }}</small>
          <input ref="picker" type="file" accept=".json,.csv,.tsv,.txt,.xlsx" hidden @change="importPicked" />
        </div>
        <label>
          {{ t('editor.import.paste') }}
          <textarea v-model="pasted" rows="4" spellcheck="false" :placeholder="t('editor.import.example')" />
        </label>
        <AppButton :disabled="!pasted.trim()" @click="importer.importBoard(pasted)">
          {{ t('editor.import.readPasted') }}
        </AppButton>
      </template>
    </div>
  </AppDialog>
</template>

<style scoped>
.import {
  display: grid;
  gap: 0.875rem;
}

.report {
  padding: 0.75rem 1rem;
  border-radius: var(--radius);
  background: #ffe0e6;
  color: #8f0c30;
  overflow-wrap: anywhere;
}

.imported {
  background: #fff0bf;
  color: #5c3d00;
}

ul {
  margin-top: 0.375rem;
  padding-left: 1.1rem;
}

.pick {
  display: grid;
  justify-items: center;
  gap: 0.75rem;
  padding: 1.25rem 1rem 1rem;
  border: 2px dashed var(--line-strong);
  border-radius: var(--radius);
  color: var(--text-soft);
  text-align: center;
}

label {
  display: grid;
  gap: 0.375rem;
  font: 500 1.0625rem var(--font-display);
}

textarea {
  width: 100%;
  font-family: var(--font-text);
  resize: vertical;
  tab-size: 16;
}
</style>
