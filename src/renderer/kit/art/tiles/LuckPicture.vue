<script setup lang="ts">
import GlossMark from '../GlossMark.vue'
import { heart } from '../shapes'
import StickerArt from '../StickerArt.vue'
</script>

<template>
  <StickerArt colour="#ff6fb9" :tilt="-6">
    <template #shape>
      <path :d="heart(50, 51, 43)" />
    </template>
    <GlossMark d="M15 39q1-11 11-14" />
    <path
      v-for="turn in [45, 135, 225, 315]"
      :key="turn"
      :d="heart(50, 42, 9)"
      :transform="`rotate(${turn} 50 52)`"
      fill="#fff"
      stroke="none"
    />
  </StickerArt>
</template>
