<script setup lang="ts">
import { INK } from '../shades'
import { disc, star } from '../shapes'
import StickerArt from '../StickerArt.vue'
</script>

<template>
  <StickerArt colour="#ffd84a">
    <template #shape>
      <circle cx="50" cy="51" r="41" />
    </template>
    <path :d="star(32, 42, 15) + star(68, 42, 15)" fill="#ff5cb1" stroke-width="2.6" />
    <path :d="disc(30, 40, 2.6) + disc(66, 40, 2.6)" fill="#fff" stroke="none" />
    <ellipse cx="50" cy="71" rx="9" ry="11" :fill="INK" />
    <ellipse cx="50" cy="76.5" rx="6" ry="4" fill="#ff6f9f" stroke="none" />
  </StickerArt>
</template>
