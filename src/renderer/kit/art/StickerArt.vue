<script setup lang="ts">
import { useId } from 'vue'
import { INK, mix } from './shades'

/**
 * A drawing of 100 by 100 with a white die-cut edge. The `shape` slot is the silhouette, and the default slot is drawn on
 * top of it. Whatever names no fill of its own is shaded in `colour`.
 */
const { tilt = 0 } = defineProps<{ colour: string; tilt?: number }>()

// A gradient inside a hidden element paints nothing, so every drawing carries its own.
const id = useId()
</script>

<template>
  <svg viewBox="0 0 100 100" width="1em" height="1em" overflow="visible" aria-hidden="true">
    <radialGradient :id cx=".36" cy=".24" r=".9">
      <stop :stop-color="mix(colour, '#ffffff', 0.5)" />
      <stop offset=".5" :stop-color="colour" />
      <stop offset="1" :stop-color="mix(colour, '#a0189a', 0.24)" />
    </radialGradient>
    <g :transform="`rotate(${tilt} 50 50)`" :fill="`url(#${id})`" stroke-linecap="round" stroke-linejoin="round">
      <g stroke="#fff" stroke-width="10.5"><slot name="shape" /></g>
      <g :stroke="INK" stroke-width="3">
        <slot name="shape" />
        <slot />
      </g>
    </g>
  </svg>
</template>
