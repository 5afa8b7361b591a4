<script setup lang="ts">
import type { Reaction } from '../../../protocol/room-view'
import CuteFace from './CuteFace.vue'
import GlossMark from './GlossMark.vue'
import { INK } from './shades'
import { disc, heart, sparkle, star } from './shapes'
import StickerArt from './StickerArt.vue'

defineProps<{ reaction: Reaction }>()
</script>

<template>
  <StickerArt v-if="reaction === 'heart'" colour="#b47cff" :tilt="-8">
    <template #shape>
      <path :d="heart(49, 53, 42)" />
      <path :d="sparkle(84, 20, 12)" fill="#ffe45e" />
    </template>
    <GlossMark d="M15 41q1-11 11-14" />
    <CuteFace :x="49" :y="52" :size="1.3" eyes="happy" mouth="grin" />
  </StickerArt>

  <StickerArt v-else-if="reaction === 'laugh'" colour="#ffd84a" :tilt="-12">
    <template #shape>
      <circle cx="50" cy="51" r="41" />
      <path d="M24 44Q5 47 6 58c2 10 17 8 18-14zM76 44q19 3 18 14c-2 10-17 8-18-14z" fill="#7fdcff" />
    </template>
    <path d="m29 31 12 7-13 4M71 31l-12 7 13 4" fill="none" stroke-width="4.5" />
    <path d="M29 54h42q0 27-21 27T29 54z" :fill="INK" />
    <path d="M32 56h36l-1 6H33z" fill="#fff" stroke="none" />
    <path d="M39 75q11-11 22 0-11 8-22 0z" fill="#ff6f9f" stroke="none" />
  </StickerArt>

  <StickerArt v-else-if="reaction === 'wow'" colour="#ffd84a">
    <template #shape>
      <circle cx="50" cy="51" r="41" />
    </template>
    <path :d="star(32, 42, 15) + star(68, 42, 15)" fill="#ff5cb1" stroke-width="2.6" />
    <path :d="disc(30, 40, 2.6) + disc(66, 40, 2.6)" fill="#fff" stroke="none" />
    <ellipse cx="50" cy="71" rx="9" ry="11" :fill="INK" />
    <ellipse cx="50" cy="76.5" rx="6" ry="4" fill="#ff6f9f" stroke="none" />
  </StickerArt>

  <StickerArt v-else-if="reaction === 'cry'" colour="#ffd84a">
    <template #shape>
      <circle cx="50" cy="51" r="41" />
      <rect x="13" y="84" width="74" height="9" rx="4.5" fill="#7fdcff" />
    </template>
    <path d="M24 47h13v41H24zM63 47h13v41H63z" fill="#7fdcff" stroke="none" />
    <path d="M21 47q10-5 19 0M60 47q9-5 19 0M25 34q8 0 13-6M75 34q-8 0-13-6" fill="none" stroke-width="4" />
    <path d="M41 72q-1-16 9-16t9 16q-9-3-18 0z" :fill="INK" />
    <GlossMark d="M29 56v10M68 62v10" />
  </StickerArt>

  <StickerArt v-else-if="reaction === 'fire'" colour="#ff7a38">
    <template #shape>
      <path d="M49 7c15 7 22 19 21 31q6-3 8-10c18 26 11 66-28 66C14 94 7 61 22 38q2 6 7 8C28 30 50 26 49 7z" />
    </template>
    <path d="M52 40c4 14 22 17 22 33 0 12-11 17-24 17s-24-5-24-17c0-15 22-18 26-33z" fill="#ffe45e" stroke="none" />
    <CuteFace :x="50" :y="70" mouth="grin" />
  </StickerArt>

  <StickerArt v-else-if="reaction === 'clap'" colour="#ffd84a">
    <template #shape>
      <path :d="sparkle(16, 19, 10) + sparkle(50, 13, 7)" fill="#ff8cc9" />
      <path :d="sparkle(85, 82, 8)" fill="#7df3ff" />
      <path
        v-for="place in ['translate(12 -2) rotate(24 50 60)', 'translate(-5 6) rotate(-14 50 60)']"
        :key="place"
        :transform="place"
        d="M31 62V33a5 5 0 0 1 10 0v-7a5 5 0 0 1 10 0v3a5 5 0 0 1 10 0v8a4.5 4.5 0 0 1 9 0v28q0 22-21 22-14 0-21-13l-9-16c-3-7 5-11 9-5z"
      />
    </template>
    <path
      d="M41 33v17M51 29v20M61 37v13"
      transform="translate(-5 6) rotate(-14 50 60)"
      fill="none"
      stroke-width="2.4"
    />
    <path :d="heart(47, 73, 7)" fill="#ff6f9f" stroke="none" />
  </StickerArt>
</template>
