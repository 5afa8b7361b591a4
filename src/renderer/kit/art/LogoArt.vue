<script setup lang="ts">
import { useId } from 'vue'
import { INK } from './shades'
import { disc, heart, sparkle } from './shapes'

const PAINTS = {
  gold: ['#fff7c2', '#ffd23f', '#ff9f2e'],
  pink: ['#ffd3ee', '#ff77c2', '#f23a9d'],
  violet: ['#e9d8ff', '#b07cff', '#8a46f2'],
  ice: ['#ffffff', '#9ff0ff', '#55b9ff'],
}

const P = { d: 'M-19 42v-84h15c36 0 36 49 0 49h-15', gloss: 'M-23-28v-14q0-5 5-5h12', paint: 'pink' }

/** Each letter is the line of a fat round pen, around its own centre. */
const LETTERS = [
  { d: 'M-22-50V50M25-50-20 6M-4-10l32 60', gloss: 'M-26-52v22M22-54l-8 10', paint: 'gold', x: 62, y: 122, tilt: -7 },
  { d: 'M-7 0H7', gloss: 'M-8-5h8', paint: 'gold', x: 124, y: 120, tilt: -8 },
  { ...P, x: 183, y: 116, tilt: -5 },
  {
    d: 'M0-17C8-42 36-36 36-10 36 10 14 26 0 38-14 26-36 10-36-10-36-36-8-42 0-17z',
    gloss: 'M-39-12q0-14 11-18',
    paint: 'violet',
    x: 277,
    y: 130,
    tilt: -8,
    solid: true,
  },
  { ...P, x: 367, y: 114, tilt: 2 },
  { d: disc(0, 0, 30), gloss: 'M-33-11q5-17 21-22', paint: 'ice', x: 447, y: 127, tilt: 0, solid: true },
  { d: 'M-15-42v84h34', gloss: 'M-19-44v20', paint: 'ice', x: 523, y: 118, tilt: 3 },
  { d: 'M-25-42 0 2l25-44M0 2v40', gloss: 'M-28-44l7 12M22-46l-5 9', paint: 'ice', x: 582, y: 118, tilt: 8 },
].map((letter) => ({ solid: false, ...letter, place: `translate(${letter.x} ${letter.y}) rotate(${letter.tilt})` }))

const CROWN = { d: 'm-23 16-5-32 16 12 12-21 12 21 16-12-5 32z', place: 'translate(266 54) rotate(-10)' }

const PEN = 29

/** From the back: the white edge around the letters and their depth, then the dark outline of both. */
const LAYERS = [
  { colour: '#fff', width: 56, drop: 11 },
  { colour: '#fff', width: 56, drop: 0 },
  { colour: INK, width: 44, drop: 11 },
  { colour: INK, width: 44, drop: 0 },
  { colour: '#6a2fd0', width: PEN, drop: 10 },
]

const id = useId()
</script>

<template>
  <svg
    viewBox="8 0 640 220"
    width="100%"
    role="img"
    aria-label="K-POPOLY"
    fill="none"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <linearGradient
      v-for="(stops, paint) in PAINTS"
      :id="`${id}-${paint}`"
      :key="paint"
      gradientUnits="userSpaceOnUse"
      x2="0"
      y1="-62"
      y2="58"
    >
      <stop v-for="(colour, index) in stops" :key="index" :offset="index / 2" :stop-color="colour" />
    </linearGradient>
    <g
      v-for="({ colour, width, drop }, layer) in LAYERS"
      :key="layer"
      :stroke="colour"
      :stroke-width="width"
      :transform="`translate(0 ${drop})`"
    >
      <template v-if="width > PEN">
        <path d="M70 122h490" :stroke-width="width + 36" />
        <path :d="CROWN.d" :transform="CROWN.place" :stroke-width="width - PEN" />
      </template>
      <path v-for="{ d, place } in LETTERS" :key="place" :d :transform="place" />
    </g>
    <g v-for="{ d, gloss, paint, place, solid } in LETTERS" :key="place" :transform="place">
      <path :d :stroke="INK" stroke-width="35" />
      <path :d :stroke="`url(#${id}-${paint})`" :fill="solid ? `url(#${id}-${paint})` : 'none'" stroke-width="28" />
      <path :d="gloss" stroke="#fff" stroke-width="6" opacity=".85" />
    </g>
    <path :d="heart(277, 135, 16)" transform="rotate(-8 277 130)" :fill="INK" />
    <path :d="sparkle(447, 127, 22)" :fill="INK" :stroke="INK" stroke-width="4" />
    <g :transform="CROWN.place">
      <path :d="CROWN.d" fill="#ffd23f" :stroke="INK" stroke-width="15" paint-order="stroke" />
      <circle cy="4" r="5.5" fill="#f23a9d" />
    </g>
    <path :d="sparkle(452, 38, 19) + sparkle(140, 42, 12)" fill="#ffe45e" />
    <path :d="sparkle(483, 22, 9) + sparkle(620, 186, 13) + sparkle(120, 22, 7)" fill="#fff" />
  </svg>
</template>
