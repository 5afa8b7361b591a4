<script setup lang="ts">
import CuteFace from '../CuteFace.vue'
import GlossMark from '../GlossMark.vue'
import StickerArt from '../StickerArt.vue'
import { TOKEN_COLOURS } from '../token-colours'
</script>

<template>
  <StickerArt :colour="TOKEN_COLOURS.headphones" :tilt="6">
    <template #shape>
      <path d="M19 33 18 11q0-3 3-2l19 9zM81 33l1-22q0-3-3-2l-19 9z" />
      <path d="M13 58C9 0 91 0 87 58H76C78 16 22 16 24 58z" />
      <ellipse cx="50" cy="61" rx="31" ry="29" fill="#d5fff3" />
      <rect x="6" y="46" width="19" height="35" rx="9.5" />
      <rect x="75" y="46" width="19" height="35" rx="9.5" />
    </template>
    <path d="m23 15 .5 8 6-5zM77 15l-.5 8-6-5z" fill="#ff8cc9" stroke="none" />
    <path d="M26 43q10-12 25-11 14 0 23 11-9 7-20 0-4 5-11 5l1-5q-8 5-18 0z" stroke-width="2.5" />
    <GlossMark d="M12 56v8M81 56v8" />
    <CuteFace :x="50" :y="64" mouth="cat" />
  </StickerArt>
</template>
