<script setup lang="ts">
import CuteFace from '../CuteFace.vue'
import GlossMark from '../GlossMark.vue'
import { star } from '../shapes'
import StickerArt from '../StickerArt.vue'
import { TOKEN_COLOURS } from '../token-colours'
</script>

<template>
  <StickerArt :colour="TOKEN_COLOURS.bunny">
    <template #shape>
      <path d="M29 50C14 20 22 6 31 6s18 16 15 42z" />
      <path d="M54 48c-2-22 3-38 15-38 13 0 26 16 21 23-4 5-12 1-17-4q2 10-2 22z" />
      <path d="M50 40c23 0 37 15 37 31 0 17-17 23-37 23s-37-6-37-23c0-16 14-31 37-31z" />
    </template>
    <path d="M34 39c-7-15-6-24-3-24s8 10 8 23z" fill="#f55aa8" stroke="none" />
    <path d="M61 38q-1-12 4-18 3 8 1 19z" fill="#f55aa8" stroke="none" />
    <path d="M73 29q-1-4-4-8" fill="none" stroke-width="2.5" />

    <GlossMark d="M22 61q3-7 10-11" />
    <CuteFace :x="50" :y="69" :size="1.25" mouth="grin" />
    <path d="M48.2 67.5h3.6L50 69.5z" fill="#f0467e" stroke="#f0467e" stroke-width="2" />
    <path :d="star(75, 48, 10)" fill="#ffe45e" stroke-width="2.5" />
  </StickerArt>
</template>
