<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'

const room = useElementSize(useTemplateRef('outer'))
const needed = useElementSize(useTemplateRef('inner'))
const scale = computed(() => Math.min(1, room.height.value / needed.height.value || 1))
</script>

<template>
  <!-- What has too little height is shrunk, so that nothing overlaps. -->
  <div ref="outer" class="fit stack">
    <div ref="inner" class="scaled stack gap-l items-centre" :style="{ transform: `scale(${scale})` }"><slot /></div>
  </div>
</template>

<style scoped>
.fit {
  grid-template-rows: max-content;
  align-content: center;
  min-height: 0;
}

.scaled {
  padding-block: var(--space-s);
}
</style>
