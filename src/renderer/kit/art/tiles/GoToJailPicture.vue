<script setup lang="ts">
import CuteFace from '../CuteFace.vue'
import GlossMark from '../GlossMark.vue'
import { star } from '../shapes'
import StickerArt from '../StickerArt.vue'
</script>

<template>
  <StickerArt colour="#ff4f6d">
    <template #shape>
      <path
        d="M47 7h6l-1 13h-4zM15 21l5-5 9 11-3 3zM85 21l-5-5-9 11 3 3zM6 47l1-6 11 4-1 4zM94 47l-1-6-11 4 1 4z"
        fill="#ffd65c"
        stroke-linejoin="round"
      />
      <path d="m22 78 4-28c4-30 44-30 48 0l4 28z" />
      <rect x="14" y="76" width="72" height="17" rx="7" fill="#5b82f7" />
    </template>
    <GlossMark d="M34 45q2-7 8-10" />
    <CuteFace :x="50" :y="59" mouth="frown" blush="#ffc2d4" />
    <path d="m36 49 8 3M64 49l-8 3" />
    <path :d="star(50, 85, 6)" fill="#ffe45e" stroke="none" />
  </StickerArt>
</template>
