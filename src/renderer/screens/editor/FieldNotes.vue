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
    <p v-for="{ text, refuses } in notesAt(path)" :key="text" :class="{ refuses }">
      <component :is="refuses ? IconProblem : IconWarning" aria-hidden="true" />
      {{ text }}
    </p>
  </div>
</template>

<style scoped>
p {
  display: flex;
  gap: 0.4em;
  margin-block: 0.25rem;
  padding: 0.3em 0.6em;
  border-radius: var(--radius-small);
  background: #fff0bf;
  color: #5c3d00;
  font: 700 0.875rem/1.3 var(--font-text);
  overflow-wrap: anywhere;
  text-align: start;
}

.refuses {
  background: #ffe0e6;
  color: #8f0c30;
}
</style>
