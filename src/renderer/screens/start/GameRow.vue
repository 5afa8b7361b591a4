<script setup lang="ts">
defineProps<{ action: string }>()
</script>

<template>
  <button type="button" class="row">
    <slot name="picture" />
    <span class="words">
      <span class="title"><slot /></span>
      <small><slot name="detail" /></small>
    </span>
    <span class="action">{{ action }}</span>
  </button>
</template>

<style scoped>
.row {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0.625rem;
  width: 100%;
  min-width: 0;
  min-height: 58px;
  padding: 0.4rem 0.625rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--panel-raised);
  text-align: start;
}

.row:hover {
  border-color: var(--accent);
}

.words {
  display: grid;
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}

.title {
  font: 500 1.0625rem/1.2 var(--font-display);
}

small {
  color: var(--text-soft);
  line-height: 1.25;
}

.action {
  padding: 0.35em 0.8em;
  border-radius: 1em;
  background: var(--card);
  color: var(--ink);
  font: 600 0.875rem var(--font-display);
}

.row:hover .action {
  background: var(--accent);
}
</style>
