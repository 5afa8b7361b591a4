<script setup lang="ts">
// A calm show on the performer's screen: a line that says what to do, over a scene and its controls.
defineProps<{ says: string }>()
</script>

<template>
  <div class="calm-stage flex-stack fills padded">
    <header class="inline">
      <p class="display text-l grow" role="status">{{ says }}</p>
      <slot name="scores" />
    </header>
    <div class="floor flex-stack gap-l grow">
      <div class="relative grow"><slot /></div>
      <div class="controls stack"><slot name="controls" /></div>
    </div>
  </div>
</template>

<style scoped>
.calm-stage {
  max-width: 44em;
  margin: auto;
  text-align: start;
}

[data-layout='laptop'] .calm-stage {
  max-height: 24em;
  font-size: var(--text-xl);
}

header {
  min-height: 2.75em;
}

.floor {
  padding-bottom: var(--space-m);
}

html:not([data-layout='phone']) .floor {
  flex-direction: row;
}

.controls {
  align-content: center;
}
</style>
