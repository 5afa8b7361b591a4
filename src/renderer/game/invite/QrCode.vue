<script setup lang="ts">
import { useElementVisibility } from '@vueuse/core'
import { encode } from 'uqr'
import { computed, useTemplateRef } from 'vue'

const { text } = defineProps<{ text: string; label: string }>()

// A code takes a phone longer than its name field does, and there it lies far down the lobby.
const inView = useElementVisibility(useTemplateRef('picture'))
const code = computed(() => (inView.value ? encode(text, { ecc: 'M', border: 3 }) : { size: 1, data: [] }))
const path = computed(() =>
  code.value.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
)
</script>

<template>
  <svg
    ref="picture"
    class="own-colours block rounded-s"
    :viewBox="`0 0 ${code.size} ${code.size}`"
    role="img"
    :aria-label="label"
    shape-rendering="crispEdges"
  >
    <path :d="path" />
  </svg>
</template>

<style scoped>
svg {
  background: var(--card);
  fill: var(--ink);
}
</style>
