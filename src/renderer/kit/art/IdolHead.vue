<script setup lang="ts">
// The head of one of the game's own idols, about 60 wide around 0, 0.
import CuteFace from './CuteFace.vue'
import { INK } from './shades'
import { disc } from './shapes'

const SHORT = 'M-28 6C-36-22-18-33 0-33S36-22 28 6z'
const CUTS = [
  [SHORT],
  ['M-29 20C-40-18-22-33 0-33S40-18 29 20q-29 8-58 0z'],
  [disc(-25, -27, 11), disc(25, -27, 11), SHORT],
  ['M-32 38C-40-16-24-33 0-33S40-16 32 38q-32 6-64 0z'],
  ['M-22-24c-24-2-18 30-22 44 16-4 22-18 22-44zM22-24c24-2 18 30 22 44-16-4-22-18-22-44z', SHORT],
]
const FRINGES = ['Q16-4 9-15 0-3-14-6l-3-5Q-20-2-27 3z', 'Q8-3 0-18-8-3-27 3z']
const SKINS = ['#ffe3d1', '#f5c9a5', '#ffd9bd', '#d9a078']
const MOODS = {
  calm: { eyes: 'open', mouth: 'smile' },
  cheeky: { eyes: 'wink', mouth: 'grin' },
  glad: { eyes: 'happy', mouth: 'grin' },
  sad: { eyes: 'open', mouth: 'frown' },
} as const

/** Each `look` from 0 to 19 is another person. */
defineProps<{ look: number; hair: string; mood: keyof typeof MOODS }>()
</script>

<template>
  <g :fill="hair" :stroke="INK" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
    <path v-for="d in CUTS[look % CUTS.length]" :key="d" :d />
    <path d="M-25-2a25 24 0 0 1 50 0c0 16-11 24-25 24s-25-8-25-24z" :fill="SKINS[look % SKINS.length]" />
    <path :d="`M-27 3C-34-22-17-33 0-33S34-22 27 3${FRINGES[look % FRINGES.length]}`" />
    <path d="M-19-19q4-6 11-8" fill="none" stroke="#fff" opacity=".8" />
    <CuteFace :x="0" :y="6" :size="0.92" v-bind="MOODS[mood]" />
  </g>
</template>
