<script setup lang="ts">
import CuteFace from '../CuteFace.vue'
import GlossMark from '../GlossMark.vue'
import { heart, sparkle } from '../shapes'
import StickerArt from '../StickerArt.vue'
</script>

<template>
  <StickerArt colour="#b47cff" :tilt="-8">
    <template #shape>
      <path :d="heart(49, 53, 42)" />
      <path :d="sparkle(84, 20, 12)" fill="#ffe45e" />
    </template>
    <GlossMark d="M15 41q1-11 11-14" />
    <CuteFace :x="49" :y="52" :size="1.3" eyes="happy" mouth="grin" />
  </StickerArt>
</template>
