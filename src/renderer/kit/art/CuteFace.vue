<script setup lang="ts">
import { INK } from './shades'

const EYE_X = 11
const MOUTHS = {
  smile: 'M-4 4q4 4.5 8 0',
  cat: 'M-6 4q3 4.5 6 0q3 4.5 6 0',
  frown: 'M-4 8q4-4.5 8 0',
  grin: 'M-5 3.5h10q0 8-5 8t-5-8z',
  sing: 'M0 3a4 5 0 1 0 .1 0z',
}

const {
  size = 1,
  eyes = 'open',
  mouth = 'smile',
  blush = '#ff5c9d',
} = defineProps<{
  x: number
  y: number
  size?: number
  eyes?: 'open' | 'wink' | 'happy'
  mouth?: keyof typeof MOUTHS
  blush?: string
}>()
</script>

<template>
  <g :transform="`translate(${x} ${y}) scale(${size})`" fill="none" stroke-width="2.4">
    <g v-for="side in [-1, 1]" :key="side" :transform="`translate(${side * EYE_X})`">
      <ellipse :cx="side * 6" cy="7" rx="4.8" ry="3" :fill="blush" opacity=".6" stroke="none" />
      <path v-if="eyes === 'happy'" d="M-4.5 1q4.5-7 9 0" stroke-width="3" />
      <path v-else-if="eyes === 'wink' && side > 0" d="M4-4.5-3.5-1 4 1.5" stroke-width="2.8" />
      <g v-else stroke="none" fill="#fff">
        <ellipse cy="-1" rx="4.4" ry="5.4" :fill="INK" />
        <circle cx="-1.3" cy="-3" r="1.9" />
        <circle cx="1.6" cy="1.5" r=".9" />
      </g>
    </g>
    <path :d="MOUTHS[mouth]" :fill="mouth === 'grin' || mouth === 'sing' ? '#f0467e' : 'none'" />
  </g>
</template>
