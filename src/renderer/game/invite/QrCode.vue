<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const { text } = defineProps<{ text: string; label: string }>()

const code = computed(() => encode(text, { ecc: 'M', border: 3 }))
const path = computed(() =>
  code.value.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
)
</script>

<template>
  <svg :viewBox="`0 0 ${code.size} ${code.size}`" role="img" :aria-label="label" shape-rendering="crispEdges">
    <path :d="path" />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  border-radius: var(--radius-small);
  background: var(--card);
  fill: var(--ink);
  forced-color-adjust: none;
}
</style>
