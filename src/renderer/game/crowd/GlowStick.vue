<script setup lang="ts">
import type { Token } from '../../../protocol/room-view'
import { heart } from '../../kit/art/shapes'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'

defineProps<{ token: Token }>()
</script>

<template>
  <svg viewBox="0 0 70 100" width="0.7em" height="1em" :fill="TOKEN_COLOURS[token]" aria-hidden="true">
    <circle cx="35" cy="35" r="35" opacity="0.25" />
    <rect x="28" y="55" width="14" height="45" rx="7" fill="#f6efff" />
    <path :d="heart(35, 37, 26)" stroke="#fff" stroke-width="4" stroke-linejoin="round" />
  </svg>
</template>
