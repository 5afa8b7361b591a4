<script setup lang="ts">
import CuteFace from '../CuteFace.vue'
import StickerArt from '../StickerArt.vue'
import { TOKEN_COLOURS } from '../token-colours'
</script>

<template>
  <StickerArt :colour="TOKEN_COLOURS.microphone" :tilt="28">
    <template #shape>
      <path d="M36 60h28l-5 34q-1 6-9 6t-9-6z" fill="#4477ee" />
      <rect x="32" y="57" width="36" height="14" rx="6" fill="#ff8cc9" />
      <circle cx="50" cy="34" r="30" />
    </template>
    <path
      d="M24 20q26 7 52 0M33 10q17 4 34 0M50 5v18M40 7q-3 6-4 15M60 7q3 6 4 15"
      fill="none"
      stroke="#2a74cf"
      stroke-width="2"
      opacity=".7"
    />
    <circle cx="50" cy="34" r="30" fill="none" />
    <rect x="47" y="77" width="6" height="12" rx="3" fill="#fff" stroke="none" />
    <g transform="rotate(-16 50 40)"><CuteFace :x="50" :y="39" :size="1.1" eyes="happy" mouth="sing" /></g>
  </StickerArt>
</template>
