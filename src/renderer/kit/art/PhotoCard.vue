<script setup lang="ts">
import type { Group } from '../../../engine/board/board'
import GroupFace from './GroupFace.vue'

defineProps<{ group: Group }>()
</script>

<template>
  <div class="photocard text-centre">
    <span class="picture"><GroupFace class="cover" :name="group.name" :colour="group.colour" /></span>
    <b>{{ group.name }}</b>
    <slot />
  </div>
</template>

<style scoped>
.photocard {
  display: flex;
  flex-direction: column;
  gap: 0.15em;
  width: min-content;
  max-width: 11em;
  padding: 0.3em;
  border-radius: 0.7em;
  background: linear-gradient(var(--card), var(--card-shade));
  box-shadow: 0 0.3em 1em #08021c80;
  color: var(--ink);
  font: 600 1em / 1.05 var(--font-display);
  overflow-wrap: break-word;
}

.picture {
  position: relative;
  flex: 1;
  overflow: hidden;
  border-radius: 0.45em;
}

b {
  font-weight: 600;
}
</style>
