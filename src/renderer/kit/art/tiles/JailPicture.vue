<script setup lang="ts">
import CuteFace from '../CuteFace.vue'
import { disc } from '../shapes'
import StickerArt from '../StickerArt.vue'
</script>

<template>
  <StickerArt colour="#ffe45e">
    <template #shape>
      <path d="M12 84V40C12-3 88-3 88 40v44z" fill="#7d5ce6" />
      <rect x="7" y="81" width="86" height="12" rx="6" fill="#cfc4ee" />
    </template>
    <path d="M22 81V58c0-36 56-36 56 0v23z" />
    <CuteFace :x="50" :y="55" :size="0.85" mouth="frown" />
    <g fill="#efe9ff" stroke-width="2.4">
      <path d="M25.5 15v66h6V11.5zM68.5 11.5V81h6V15zM47 8v16h6V8z" />
      <rect x="12" y="21" width="76" height="6" rx="3" />
    </g>
    <path :d="disc(28.5, 68, 6) + disc(71.5, 68, 6)" stroke-width="2.4" />
    <path d="M45 78v-2a5 5 0 0 1 10 0v2" fill="none" />
    <rect x="40" y="78" width="20" height="15" rx="4" fill="#ff8cc9" />
    <path d="M50 83v4" stroke-width="3.5" />
  </StickerArt>
</template>
