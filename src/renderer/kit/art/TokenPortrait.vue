<script setup lang="ts">
import type { Token } from '../../../protocol/room-view'
import GroupPattern from './GroupPattern.vue'
import { TOKEN_COLOURS } from './token-colours'
import TokenArt from './TokenArt.vue'

/** A token on a pattern in its colour, as large as its box. `name` picks the pattern. */
defineProps<{ token: Token; name?: string }>()
</script>

<template>
  <span class="portrait">
    <GroupPattern class="cover" :name="name ?? token" :colour="TOKEN_COLOURS[token]" />
    <TokenArt class="token" :token />
  </span>
</template>

<style scoped>
.portrait {
  position: relative;
  display: block;
  overflow: hidden;
}

.token {
  position: absolute;
  inset: 9%;
  width: 82%;
  height: 82%;
}
</style>
