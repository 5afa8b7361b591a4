<script setup lang="ts">
import CuteFace from '../../../renderer/kit/art/CuteFace.vue'
import GlossMark from '../../../renderer/kit/art/GlossMark.vue'
import { heart } from '../../../renderer/kit/art/shapes'
import StickerArt from '../../../renderer/kit/art/StickerArt.vue'

defineProps<{ double?: boolean }>()
</script>

<template>
  <StickerArt :colour="double ? '#ffd65c' : '#ff7ac3'">
    <template #shape><path :d="heart(50, 48, 44)" /></template>
    <GlossMark d="M15 36q1-11 11-14" />
    <path
      v-if="double"
      d="m27 42 15 15m0-15-15 15M52 39c3-12 20-9 18 2-1 7-12 12-17 20h19"
      fill="none"
      stroke-width="6"
    />
    <CuteFace v-else :x="50" :y="46" :size="1.35" eyes="happy" mouth="sing" />
  </StickerArt>
</template>
