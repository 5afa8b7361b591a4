<script setup lang="ts">
import CuteFace from '../CuteFace.vue'
import GlossMark from '../GlossMark.vue'
import { heart } from '../shapes'
import StickerArt from '../StickerArt.vue'
import { TOKEN_COLOURS } from '../token-colours'
</script>

<template>
  <StickerArt :colour="TOKEN_COLOURS.crown" :tilt="-6">
    <template #shape>
      <path d="M18 79 11 31l22 14 17-26 17 26 22-14-7 48z" />
      <circle cx="12" cy="28" r="6" fill="#fff0b3" />
      <circle cx="88" cy="28" r="6" fill="#fff0b3" />
      <path :d="heart(50, 15, 9.5)" fill="#ff5c9d" />
      <rect x="14" y="76" width="72" height="15" rx="7.5" fill="#ffe08a" />
    </template>
    <g stroke-width="2">
      <circle cx="30" cy="83.5" r="3.2" fill="#62c4ff" />
      <circle cx="50" cy="83.5" r="3.2" fill="#ff5c9d" />
      <circle cx="70" cy="83.5" r="3.2" fill="#62c4ff" />
    </g>
    <GlossMark d="m19 44 1.5 10M49 32l-5 8" />
    <CuteFace :x="50" :y="58" :size="1.15" blush="#ff4a5f" />
  </StickerArt>
</template>
