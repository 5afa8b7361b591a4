<script setup lang="ts">
import type { Token } from '../../../protocol/room-view'
import { backdropOf } from './emblem'
import { TOKEN_COLOURS } from './token-colours'
import TokenArt from './TokenArt.vue'

/** A token on a backdrop in its colour, as large as its box. `name` picks the backdrop. */
defineProps<{ token: Token; name?: string }>()
</script>

<template>
  <span class="portrait block relative">
    <img class="cover fills" :src="backdropOf(name ?? token, TOKEN_COLOURS[token])" alt="" draggable="false" />
    <slot><TokenArt class="token" :token /></slot>
  </span>
</template>

<style scoped>
.portrait {
  overflow: hidden;
}

.token {
  position: absolute;
  inset: 9%;
  width: 82%;
  height: 82%;
}
</style>
