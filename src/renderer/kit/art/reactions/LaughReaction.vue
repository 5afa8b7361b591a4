<script setup lang="ts">
import { INK } from '../shades'
import StickerArt from '../StickerArt.vue'
</script>

<template>
  <StickerArt colour="#ffd84a" :tilt="-12">
    <template #shape>
      <circle cx="50" cy="51" r="41" />
      <path d="M24 44Q5 47 6 58c2 10 17 8 18-14zM76 44q19 3 18 14c-2 10-17 8-18-14z" fill="#7fdcff" />
    </template>
    <path d="m29 31 12 7-13 4M71 31l-12 7 13 4" fill="none" stroke-width="4.5" />
    <path d="M29 54h42q0 27-21 27T29 54z" :fill="INK" />
    <path d="M32 56h36l-1 6H33z" fill="#fff" stroke="none" />
    <path d="M39 75q11-11 22 0-11 8-22 0z" fill="#ff6f9f" stroke="none" />
  </StickerArt>
</template>
