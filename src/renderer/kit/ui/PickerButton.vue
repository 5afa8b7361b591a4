<script setup lang="ts">
import IconOpen from '~icons/ph/caret-down-bold'
import AppButton from './AppButton.vue'

/** Shows what is chosen, and opens the dialog that changes it. The slot holds its picture. */
defineProps<{ caption: string; value: string }>()
</script>

<template>
  <AppButton variant="row" class="picker" aria-haspopup="dialog">
    <span class="picture centred text-2xl"><slot /></span>
    <span class="soft">{{ caption }}</span>
    <bdi class="grow wraps text-end">{{ value }}</bdi>
    <IconOpen aria-hidden="true" />
  </AppButton>
</template>

<style scoped>
.picker {
  gap: var(--space-s);
  padding: var(--space-xs) var(--space-l) var(--space-xs) var(--space-m);
  border-radius: calc(var(--height) / 2);
  background: var(--well);
}

.picture {
  width: 1em;
}
</style>
