<script setup lang="ts">
import CuteFace from '../CuteFace.vue'
import { heart } from '../shapes'
import StickerArt from '../StickerArt.vue'
</script>

<template>
  <StickerArt colour="#6a4fd0">
    <template #shape>
      <path d="M14 84V44C14-4 86-4 86 44v40z" />
      <rect x="8" y="81" width="84" height="12" rx="6" fill="#cfc4ee" />
    </template>
    <path :d="heart(50, 54, 29)" fill="#ffb3de" />
    <CuteFace :x="50" :y="52" :size="0.85" mouth="frown" />
    <path d="M26.5 17v64h5V13.5zM68.5 13.5V81h5V17z" fill="#efe9ff" stroke-width="2.4" />
    <path d="M47.5 8.5V26h5V8.5z" fill="#efe9ff" stroke-width="2.4" />
    <rect x="15" y="23" width="70" height="6" rx="3" fill="#efe9ff" stroke-width="2.4" />
    <path d="M72 74v-4a6 6 0 0 1 12 0v4" fill="none" stroke-width="3.5" />
    <rect x="68" y="73" width="20" height="16" rx="4" fill="#ffd65c" />
    <path d="M78 79v4" stroke-width="3.5" />
  </StickerArt>
</template>
