<script setup lang="ts">
defineProps<{ title: string; marked?: boolean }>()
</script>

<template>
  <li class="entry stack rounded" :class="{ marked }">
    <h3 class="inline"><slot name="picture" />{{ title }}</h3>
    <slot />
  </li>
</template>

<style scoped>
.entry {
  padding: var(--space-l) var(--space-xl) var(--space-xl);
  border: 1px solid var(--line);
  background: var(--glass);
}

.marked {
  border-color: var(--gold);
}

h3 :slotted(svg) {
  font-size: var(--text-3xl);
}
</style>
