<script setup lang="ts">
// A calm show on the performer's screen: a line that says what to do, over a scene and its controls.
defineProps<{ says: string }>()
</script>

<template>
  <div class="calm-stage flex-stack">
    <header class="inline">
      <p class="display text-l grow" role="status">{{ says }}</p>
      <slot name="scores" />
    </header>
    <div class="floor grow">
      <div class="scene grow"><slot /></div>
      <div class="controls stack"><slot name="controls" /></div>
    </div>
  </div>
</template>

<style scoped>
.calm-stage {
  width: 100%;
  max-width: 44em;
  height: 100%;
  margin: auto;
  padding-inline: var(--space-l);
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
  display: flex;
  gap: var(--space-l);
  min-height: 0;
  padding-bottom: var(--space-m);
}

[data-layout='phone'] .floor {
  flex-direction: column;
}

.scene {
  position: relative;
}

.controls {
  align-content: center;
}
</style>
