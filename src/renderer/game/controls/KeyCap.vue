<script setup lang="ts">
import { useSettings } from '../../kit/settings/settings'

const settings = useSettings()
</script>

<template>
  <kbd v-if="settings.chosen.shortcuts" aria-hidden="true"><slot /></kbd>
</template>

<style scoped>
kbd {
  display: var(--key-caps, block);
  padding: 0.1em 0.4em;
  border: 1px solid;
  border-radius: 0.35em;
  font: 600 var(--text-xs) / 1 var(--font-display);
}
</style>
