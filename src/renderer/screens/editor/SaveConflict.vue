<script setup lang="ts">
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import { useDraft } from './draft/draft-store'
import { useSaving } from './draft/saving'

const editor = useDraft()
const saving = useSaving()

function answer(choice: 'replace' | 'saveAsCopy'): void {
  if (editor.verdict.ok) void saving[choice](editor.verdict.board)
}
</script>

<template>
  <AppDialog v-model:open="saving.asking" :title="t('editor.elsewhere.title')">
    <p>{{ t('editor.elsewhere.message') }}</p>
    <template #actions>
      <AppButton variant="danger" @click="answer('replace')">{{ t('editor.elsewhere.replace') }}</AppButton>
      <AppButton variant="primary" autofocus @click="answer('saveAsCopy')">
        {{ t('editor.elsewhere.keepBoth') }}
      </AppButton>
    </template>
  </AppDialog>
</template>
