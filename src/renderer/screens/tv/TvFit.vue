<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'

const room = useElementSize(useTemplateRef('outer'))
const needed = useElementSize(useTemplateRef('inner'))
const scale = computed(() => Math.min(1, room.height.value / needed.height.value || 1))
</script>

<template>
  <!-- What a banner or a player's buttons leave too little height for is shrunk, so that nothing overlaps. -->
  <div ref="outer" class="fit">
    <div ref="inner" class="fitted" :style="{ transform: `scale(${scale})` }"><slot /></div>
  </div>
</template>

<style scoped>
.fit {
  display: flex;
  flex-direction: column;
  justify-content: center;
  min-height: 0;
}

.fitted {
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  gap: 0.8rem;
  padding-block: 0.4rem;
}
</style>
