<script setup lang="ts">
import type { Token } from '../../protocol/room'
import { TOKEN_COLOURS } from './token-colours'
defineProps<{ token: Token }>()
</script>

<template>
  <svg viewBox="0 0 100 100" width="1em" height="1em" aria-hidden="true">
    <circle cx="50" cy="50" r="44" :fill="TOKEN_COLOURS[token]" />
  </svg>
</template>
