<script setup lang="ts">
defineProps<{ title: string; marked?: boolean }>()
</script>

<template>
  <li class="entry" :class="{ marked }">
    <h3><slot name="picture" />{{ title }}</h3>
    <slot />
  </li>
</template>

<style scoped>
.entry {
  display: grid;
  align-content: start;
  gap: 0.5rem;
  padding: 0.75rem 1rem 1rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: #ffffff0d;
}

.marked {
  border-color: var(--gold);
}

h3 {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  font-size: 1.25rem;
}

h3 :slotted(svg) {
  width: 2.75rem;
  height: 2.75rem;
}
</style>
