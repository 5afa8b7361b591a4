<script setup lang="ts">
import { sparkle } from '../shapes'
import StickerArt from '../StickerArt.vue'
</script>

<template>
  <StickerArt colour="#ffc93c">
    <template #shape>
      <path d="M46 9q4-6 8 0 9 28 37 37 6 4 0 8-28 9-37 37-4 6-8 0-9-28-37-37-6-4 0-8 28-9 37-37z" />
      <path :d="sparkle(81, 19, 11)" fill="#7df3ff" />
      <path :d="sparkle(19, 81, 9)" fill="#ff8cc9" />
    </template>
    <path d="M41.5 43c0-11 17-11 17-1 0 6-8.5 6-8.5 12M50 64v.1" fill="none" stroke-width="6" />
  </StickerArt>
</template>
