<script setup lang="ts">
import IconWarning from '~icons/ph/warning-fill'
import { dangerText, type DangerWording } from '../board/build-option'

defineProps<{ danger: number; of?: DangerWording }>()
</script>

<template>
  <p class="danger pill inline gap-s display text-s justify-centre" role="status" data-testid="danger">
    <IconWarning class="text-danger" aria-hidden="true" />{{ dangerText(danger, of) }}
  </p>
</template>

<style scoped>
.danger {
  background: var(--well-danger);
  box-shadow: inset 0 0 0 1px var(--danger);
  font-weight: 500;
}
</style>
