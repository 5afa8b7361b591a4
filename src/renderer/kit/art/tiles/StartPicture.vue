<script setup lang="ts">
import GlossMark from '../GlossMark.vue'
import { INK } from '../shades'
import { star } from '../shapes'
import StickerArt from '../StickerArt.vue'
</script>

<template>
  <StickerArt colour="#4fdcb4">
    <template #shape>
      <rect x="52" y="8" width="5" height="50" rx="2.5" fill="#fff" />
      <path d="M57 11q9-4 17 0t17 0v25q-9 4-17 0t-17 0z" fill="#fff" />
      <path d="M9 68q-4-4 0-8l26-23q6-4 6 3v9h43q7 0 7 7v16q0 7-7 7H41v9q0 7-6 3z" />
    </template>
    <path
      d="M57 11q4-2 8.5-2v12.5q-4.5 0-8.5 2zM74 11q4 2 8.5 2v12.5q-4.5 0-8.5-2zM65.5 21.5q4.5 0 8.5 2V36q-4-2-8.5-2zM82.5 25.5q4.5 0 8.5-2V36q-4 2-8.5 2z"
      :fill="INK"
      stroke="none"
    />
    <GlossMark d="m17 61 15-13" />
    <path :d="star(42, 64, 9) + star(61, 64, 7) + star(77, 64, 5.5)" fill="#fff" stroke="none" />
  </StickerArt>
</template>
