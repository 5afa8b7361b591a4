<script setup lang="ts">
defineProps<{ urgent?: boolean }>()
</script>

<template>
  <p class="chip pill inline gap-xs display text-medium nowrap" :class="{ lit: urgent }"><slot /></p>
</template>

<style scoped>
.chip {
  padding-inline: var(--space-m);
  box-shadow: inset 0 0 0 1px var(--line);
}
</style>
