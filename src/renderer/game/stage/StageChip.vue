<script setup lang="ts">
defineProps<{ urgent?: boolean }>()
</script>

<template>
  <p class="chip" :class="{ urgent }"><slot /></p>
</template>

<style scoped>
.chip {
  display: flex;
  align-items: center;
  gap: 0.3em;
  padding: 0.15em 0.65em;
  border-radius: 1em;
  background: #170a36d9;
  box-shadow: inset 0 0 0 1px var(--line);
  font: 500 1em / 1.35 var(--font-display);
  white-space: nowrap;
}

.urgent {
  background: var(--gold);
  color: var(--ink);
  font-weight: 600;
}
</style>
