<script setup lang="ts">
defineProps<{ narrowest: string }>()
</script>

<template>
  <ol class="entry-grid" :style="{ '--narrowest': narrowest }">
    <slot />
  </ol>
</template>

<style scoped>
.entry-grid {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(var(--narrowest), 100%), 1fr));
  gap: 0.75rem;
  padding: 0;
  list-style: none;
}
</style>
