<script setup lang="ts">
import CuteFace from '../CuteFace.vue'
import GlossMark from '../GlossMark.vue'
import StickerArt from '../StickerArt.vue'
import { TOKEN_COLOURS } from '../token-colours'
</script>

<template>
  <StickerArt :colour="TOKEN_COLOURS.star" :tilt="8">
    <template #shape>
      <path
        d="M44 11q6-9 12 0l10 18 21 4q10 3 4 11L77 60l2 22q0 10-9 7l-20-9-20 9q-9 3-9-7l2-22L9 44q-6-8 4-11l21-4z"
      />
    </template>
    <GlossMark d="m49 18-6 11M18 40l9-2" />
    <CuteFace :x="50" :y="52" :size="1.2" eyes="wink" mouth="grin" />
  </StickerArt>
</template>
