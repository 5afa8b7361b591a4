<script setup lang="ts">
import GlossMark from '../GlossMark.vue'
import { INK } from '../shades'
import StickerArt from '../StickerArt.vue'
</script>

<template>
  <StickerArt colour="#ffd84a">
    <template #shape>
      <circle cx="50" cy="51" r="41" />
      <rect x="13" y="84" width="74" height="9" rx="4.5" fill="#7fdcff" />
    </template>
    <path d="M24 47h13v41H24zM63 47h13v41H63z" fill="#7fdcff" stroke="none" />
    <path d="M21 47q10-5 19 0M60 47q9-5 19 0M25 34q8 0 13-6M75 34q-8 0-13-6" fill="none" stroke-width="4" />
    <path d="M41 72q-1-16 9-16t9 16q-9-3-18 0z" :fill="INK" />
    <GlossMark d="M29 56v10M68 62v10" />
  </StickerArt>
</template>
