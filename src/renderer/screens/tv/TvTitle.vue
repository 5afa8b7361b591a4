<script setup lang="ts">
defineProps<{ sad?: boolean }>()
</script>

<template>
  <h3 class="sticker inline gap-xs text-3xl" :class="{ sad }"><slot /></h3>
</template>

<style scoped>
.sad {
  background: var(--ink-danger);
  color: var(--text);
}
</style>
