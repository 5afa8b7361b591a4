<script setup lang="ts">
import { heart } from './shapes'

const { colour = '#ff7ac3' } = defineProps<{ colour?: string }>()
</script>

<template>
  <svg viewBox="0 0 100 100" width="1em" height="1em" aria-hidden="true">
    <path :d="heart(50, 51, 42)" fill="none" stroke="#fff" stroke-width="15" stroke-linejoin="round" />
    <path :d="heart(50, 51, 40)" :fill="colour" stroke="#24104f" stroke-width="7" stroke-linejoin="round" />
    <path d="M23 41q0-11 10-12" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round" />
  </svg>
</template>
