<script setup lang="ts">
import CuteFace from '../CuteFace.vue'
import StickerArt from '../StickerArt.vue'
</script>

<template>
  <StickerArt colour="#ff7a38">
    <template #shape>
      <path d="M49 7c15 7 22 19 21 31q6-3 8-10c18 26 11 66-28 66C14 94 7 61 22 38q2 6 7 8C28 30 50 26 49 7z" />
    </template>
    <path d="M52 40c4 14 22 17 22 33 0 12-11 17-24 17s-24-5-24-17c0-15 22-18 26-33z" fill="#ffe45e" stroke="none" />
    <CuteFace :x="50" :y="70" mouth="grin" />
  </StickerArt>
</template>
