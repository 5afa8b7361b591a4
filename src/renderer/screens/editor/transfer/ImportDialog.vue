<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import IconFile from '~icons/ph/file-arrow-up-bold'
import { describeProblems } from '../../../../engine/board/check/describe-problem'
import { IMPORT_LIMITS } from '../../../../engine/board/import/limits'
import { t } from '../../../kit/i18n/i18n'
import AppButton from '../../../kit/ui/AppButton.vue'
import AppDialog from '../../../kit/ui/AppDialog.vue'
import { takePicked } from '../../../kit/ui/chosen-file'
import { useDraft } from '../draft/draft-store'
import { problemWording } from '../problem-wording'
import { useImport } from './import-store'

const editor = useDraft()
const importer = useImport()
const picker = useTemplateRef('picker')
const pasted = ref('')

watch(
  () => importer.dialogOpen,
  () => (pasted.value = ''),
)

const importPicked = (event: Event) => takePicked(event, (file) => importer.importBoard(file))
</script>

<template>
  <AppDialog v-model:open="importer.dialogOpen" :title="t('editor.import.title')" :holds-work="pasted !== ''">
    <div class="stack gap-l" :aria-busy="importer.busy">
      <div
        v-if="importer.report"
        class="editor-note stack gap-s"
        :class="{ refuses: !importer.report.imported }"
        role="alert"
      >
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
        <div class="pick centred gap-l soft rounded">
          <AppButton variant="primary" @click="picker?.click()">
            <IconFile aria-hidden="true" />{{ t('common.chooseFile') }}
          </AppButton>
          <small>{{ t('editor.import.formats', { max: IMPORT_LIMITS.fileMegabytes }) }}</small>
          <input ref="picker" type="file" accept=".json,.zip,.csv,.tsv,.txt,.xlsx" hidden @change="importPicked" />
        </div>
        <label class="stack gap-s">
          <span class="field-name">{{ t('editor.import.paste') }}</span>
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
ul {
  padding-left: var(--space-xl);
}

.pick {
  padding: var(--space-xl);
  border: 2px dashed var(--line-strong);
}

textarea {
  resize: vertical;
  tab-size: 16;
}
</style>
