<script setup lang="ts">
import DancingIdol from './DancingIdol.vue'
import { ARROW, MOVE_LOOKS } from './moves'

const ROW = [MOVE_LOOKS.left, MOVE_LOOKS.up, MOVE_LOOKS.down, MOVE_LOOKS.right]
</script>

<template>
  <svg viewBox="0 0 160 120" aria-hidden="true">
    <svg y="-30" width="160" height="122" overflow="visible"><DancingIdol pose="cheer" /></svg>
    <g v-for="({ degrees, light }, index) in ROW" :key="index" :transform="`translate(${32 + index * 32} 105)`">
      <rect x="-13" y="-13" width="26" height="26" rx="7" :style="{ fill: light }" />
      <path :d="ARROW" :transform="`rotate(${degrees}) scale(.45)`" fill="#24104f" />
    </g>
  </svg>
</template>
