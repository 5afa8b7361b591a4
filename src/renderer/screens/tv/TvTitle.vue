<script setup lang="ts">
defineProps<{ sad?: boolean }>()
</script>

<template>
  <h3 class="sticker inline gap-xs" :class="{ sad }"><slot /></h3>
</template>

<style scoped>
h3 {
  font-size: var(--text-3xl);
}

.sad {
  background: var(--ink-danger);
  color: var(--text);
}
</style>
