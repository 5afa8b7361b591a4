<script setup lang="ts">
import CuteFace from '../CuteFace.vue'
import GlossMark from '../GlossMark.vue'
import { heart } from '../shapes'
import StickerArt from '../StickerArt.vue'
import { TOKEN_COLOURS } from '../token-colours'
</script>

<template>
  <StickerArt :colour="TOKEN_COLOURS.fingerHeart">
    <template #shape>
      <path :d="heart(48, 19, 15)" fill="#ff2e63" />
      <rect x="40" y="29" width="17" height="44" rx="8.5" transform="rotate(30 48 58)" />
      <path d="M36 54q10-6 22-3l15 1a7 7 0 0 1 4 12 7 7 0 0 1 0 12 7 7 0 0 1-4 11q-10 7-27 7-27 0-27-21 0-13 17-19z" />
    </template>
    <path d="M37 58 25.5 42a8.5 8.5 0 0 1 13.5-10l15 21" />
    <path d="M77 64h-7M77 76h-7" fill="none" stroke-width="2.5" />
    <ellipse cx="33" cy="38" rx="3" ry="4" transform="rotate(-35 33 38)" fill="#ffe3e3" stroke="none" />
    <GlossMark d="M39 15q0-3 3-4" />
    <CuteFace :x="45" :y="72" :size="0.95" eyes="wink" blush="#ff2e63" />
  </StickerArt>
</template>
