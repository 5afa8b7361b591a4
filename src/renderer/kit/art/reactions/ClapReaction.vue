<script setup lang="ts">
import { heart, sparkle } from '../shapes'
import StickerArt from '../StickerArt.vue'
</script>

<template>
  <StickerArt colour="#ffd84a">
    <template #shape>
      <path :d="sparkle(16, 19, 10) + sparkle(50, 13, 7)" fill="#ff8cc9" />
      <path :d="sparkle(85, 82, 8)" fill="#7df3ff" />
      <path
        v-for="place in ['translate(12 -2) rotate(24 50 60)', 'translate(-5 6) rotate(-14 50 60)']"
        :key="place"
        :transform="place"
        d="M31 62V33a5 5 0 0 1 10 0v-7a5 5 0 0 1 10 0v3a5 5 0 0 1 10 0v8a4.5 4.5 0 0 1 9 0v28q0 22-21 22-14 0-21-13l-9-16c-3-7 5-11 9-5z"
      />
    </template>
    <path
      d="M41 33v17M51 29v20M61 37v13"
      transform="translate(-5 6) rotate(-14 50 60)"
      fill="none"
      stroke-width="2.4"
    />
    <path :d="heart(47, 73, 7)" fill="#ff6f9f" stroke="none" />
  </StickerArt>
</template>
