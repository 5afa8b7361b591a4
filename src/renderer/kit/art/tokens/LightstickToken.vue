<script setup lang="ts">
import CuteFace from '../CuteFace.vue'
import GlossMark from '../GlossMark.vue'
import { heart, sparkle } from '../shapes'
import StickerArt from '../StickerArt.vue'
import { TOKEN_COLOURS } from '../token-colours'
</script>

<template>
  <StickerArt :colour="TOKEN_COLOURS.lightstick" :tilt="-9">
    <template #shape>
      <rect x="41" y="60" width="18" height="34" rx="7" fill="#f6efff" />
      <path :d="heart(50, 38, 37)" />
      <rect x="36" y="65" width="28" height="9" rx="4.5" fill="#ffd65c" />
    </template>
    <circle cx="50" cy="83" r="3.4" fill="#ff6fb9" stroke-width="2" />
    <GlossMark d="M20 27q1-8 9-11" />
    <path :d="sparkle(72, 21, 6)" fill="#fff" stroke="none" />
    <CuteFace :x="50" :y="38" :size="1.15" mouth="grin" />
  </StickerArt>
</template>
