<script setup lang="ts">
import CuteFace from '../CuteFace.vue'
import { disc } from '../shapes'
import StickerArt from '../StickerArt.vue'
import { TOKEN_COLOURS } from '../token-colours'
</script>

<template>
  <StickerArt :colour="TOKEN_COLOURS.bubbleTea" :tilt="7">
    <template #shape>
      <path d="m50 26 6-20 10 3-6 20z" fill="#ff7ac3" />
      <path d="M26 34q2-15 24-15t24 15z" fill="#fff8e8" />
      <path d="M22 36h56l-6 49q-1 9-11 9H39q-10 0-11-9z" />
      <rect x="17" y="31" width="66" height="9" rx="4.5" fill="#fff" />
    </template>
    <path
      :d="
        disc(37, 85, 4) +
        disc(47, 87, 4) +
        disc(57, 86.5, 4) +
        disc(65, 81, 4) +
        disc(43, 78, 3.6) +
        disc(55, 77.5, 3.6) +
        disc(33, 76, 3.4)
      "
      fill="#4d2a3c"
      stroke="none"
    />
    <path d="M36 84h0m10 2h0m10-.5h0m8-5.5h0m-22-3h0m12-.5h0" stroke="#fff" stroke-width="2" opacity=".7" />
    <CuteFace :x="50" :y="55" :size="1.05" mouth="grin" />
  </StickerArt>
</template>
