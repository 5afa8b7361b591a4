<script setup lang="ts">
import IconWarning from '~icons/ph/warning-fill'
import { dangerText, type DangerWording } from '../board/build-option'

defineProps<{ danger: number; of?: DangerWording }>()
</script>

<template>
  <p class="danger" role="status" data-testid="danger">
    <IconWarning aria-hidden="true" />{{ dangerText(danger, of) }}
  </p>
</template>

<style scoped>
.danger {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.35em;
  padding: 0.2em 0.6em;
  border-radius: 0.7em;
  background: #4d0c30;
  box-shadow: inset 0 0 0 1px var(--danger);
  color: var(--text);
  font: 500 max(0.75rem, 0.92em) / 1.1 var(--font-display);
}

svg {
  flex: none;
  color: var(--danger);
}
</style>
