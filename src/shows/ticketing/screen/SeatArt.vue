<script setup lang="ts">
import { INK } from '../../../renderer/kit/art/shades'
import StickerArt from '../../../renderer/kit/art/StickerArt.vue'
import { type Grade, GRADES } from '../hall'
import { LOOKS } from './looks'

defineProps<{ grade: Grade }>()
</script>

<template>
  <StickerArt :colour="LOOKS[grade].colour">
    <template #shape>
      <rect x="19" y="7" width="62" height="70" rx="20" />
      <rect v-for="x in [7, 75]" :key="x" :x y="48" width="18" height="40" rx="9" />
      <rect x="18" y="59" width="64" height="34" rx="10" fill="#fffaff" />
    </template>
    <path :d="LOOKS[grade].emblem" transform="translate(50 33)" fill="#fff" />
    <text x="50" y="86" :fill="INK" stroke="none" font-size="29" text-anchor="middle">{{ GRADES[grade].worth }}</text>
  </StickerArt>
</template>
