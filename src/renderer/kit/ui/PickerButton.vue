<script setup lang="ts">
import IconOpen from '~icons/ph/caret-down-bold'

/** Shows what is chosen, and opens the dialog that changes it. The slot holds its picture. */
defineProps<{ caption: string; value: string }>()
</script>

<template>
  <button type="button" class="current" aria-haspopup="dialog">
    <span class="picture"><slot /></span>
    <span class="caption">{{ caption }}</span>
    <bdi>{{ value }}</bdi>
    <IconOpen class="caret" aria-hidden="true" />
  </button>
</template>

<style scoped>
.current {
  display: flex;
  align-items: center;
  gap: 0.5em;
  width: 100%;
  min-height: 44px;
  padding: 0.2em 1em 0.2em 0.6em;
  border: 0;
  border-radius: 22px;
  background: #1b0c40;
  box-shadow: inset 0 0 0 1px var(--line);
  color: var(--text);
  font: 500 1.0625rem/1.15 var(--font-display);
  text-align: start;
}

.current:hover {
  background: var(--panel-raised);
}

.picture {
  display: grid;
  flex: none;
  place-items: center;
  width: 1em;
  font-size: 1.75em;
}

.caption {
  flex: 1;
  color: var(--text-soft);
}

.caret {
  flex: none;
  font-size: 0.85em;
}

bdi {
  overflow-wrap: anywhere;
}
</style>
