<script setup lang="ts">
import { computed, useId } from 'vue'
import { groupColour } from './group-colours'
import { CELL, patternFor } from './patterns'
import { deepen, mix } from './shades'

const { name, colour } = defineProps<{ name: string; colour: string }>()

const id = useId()
const pattern = computed(() => patternFor(name))
const paint = computed(() => {
  const base = groupColour(colour)
  return { base, light: mix(base, '#ffffff', 0.58), dark: deepen(base) }
})
</script>

<template>
  <svg viewBox="-50 -50 100 100" width="100%" height="100%" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <pattern
      :id
      :width="CELL"
      :height="CELL"
      patternUnits="userSpaceOnUse"
      :patternTransform="`rotate(${pattern.angle}) scale(${pattern.scale})`"
    >
      <path :d="pattern.motif.fill" :fill="paint.light" />
      <path :d="pattern.motif.shade" :fill="paint.dark" />
      <path :d="pattern.motif.line" fill="none" :stroke="paint.light" stroke-width="2.2" stroke-linecap="round" />
    </pattern>
    <path v-for="fill in [paint.base, `url(#${id})`]" :key="fill" d="M-51-51H51V51H-51z" :fill />
  </svg>
</template>
