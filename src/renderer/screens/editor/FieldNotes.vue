<script setup lang="ts">
import IconWarning from '~icons/ph/warning-fill'
import IconProblem from '~icons/ph/x-circle-fill'
import type { Path } from '../../../engine/board/check/problem'
import { notesAt } from './field-notes'
import { fieldId } from './selection'

defineProps<{ path: Path }>()
</script>

<template>
  <div :id="`notes-${fieldId(path)}`" aria-live="polite">
    <p v-for="{ text, refuses } in notesAt(path)" :key="text" class="editor-note inline" :class="{ refuses }">
      <component :is="refuses ? IconProblem : IconWarning" aria-hidden="true" />
      {{ text }}
    </p>
  </div>
</template>

<style scoped>
p {
  margin-block: var(--space-xs);
  font: 700 var(--text-s) / 1.3 var(--font-text);
}
</style>
