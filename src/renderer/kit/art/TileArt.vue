<script setup lang="ts">
import type { Tile } from '../../../engine/board/board'
import CuteFace from './CuteFace.vue'
import GlossMark from './GlossMark.vue'
import { INK } from './shades'
import { disc, heart, sparkle, star } from './shapes'
import StickerArt from './StickerArt.vue'

defineProps<{ kind: Exclude<Tile['kind'], 'group'> }>()
</script>

<template>
  <StickerArt v-if="kind === 'start'" colour="#4fdcb4">
    <template #shape>
      <rect x="52" y="8" width="5" height="50" rx="2.5" fill="#fff" />
      <path d="M57 11q9-4 17 0t17 0v25q-9 4-17 0t-17 0z" fill="#fff" />
      <path d="M9 68q-4-4 0-8l26-23q6-4 6 3v9h43q7 0 7 7v16q0 7-7 7H41v9q0 7-6 3z" />
    </template>
    <path
      d="M57 11q4-2 8.5-2v12.5q-4.5 0-8.5 2zM74 11q4 2 8.5 2v12.5q-4.5 0-8.5-2zM65.5 21.5q4.5 0 8.5 2V36q-4-2-8.5-2zM82.5 25.5q4.5 0 8.5-2V36q-4 2-8.5 2z"
      :fill="INK"
      stroke="none"
    />
    <GlossMark d="m17 61 15-13" />
    <path :d="star(42, 64, 9) + star(61, 64, 7) + star(77, 64, 5.5)" fill="#fff" stroke="none" />
  </StickerArt>

  <StickerArt v-else-if="kind === 'jail'" colour="#ffe45e">
    <template #shape>
      <path d="M12 84V40C12-3 88-3 88 40v44z" fill="#7d5ce6" />
      <rect x="7" y="81" width="86" height="12" rx="6" fill="#cfc4ee" />
    </template>
    <path d="M22 81V58c0-36 56-36 56 0v23z" />
    <CuteFace :x="50" :y="55" :size="0.85" mouth="frown" />
    <g fill="#efe9ff" stroke-width="2.4">
      <path d="M25.5 15v66h6V11.5zM68.5 11.5V81h6V15zM47 8v16h6V8z" />
      <rect x="12" y="21" width="76" height="6" rx="3" />
    </g>
    <path :d="disc(28.5, 68, 6) + disc(71.5, 68, 6)" stroke-width="2.4" />
    <path d="M45 78v-2a5 5 0 0 1 10 0v2" fill="none" />
    <rect x="40" y="78" width="20" height="15" rx="4" fill="#ff8cc9" />
    <path d="M50 83v4" stroke-width="3.5" />
  </StickerArt>

  <StickerArt v-else-if="kind === 'parking'" colour="#ff8cc9">
    <template #shape>
      <rect x="68" y="30" width="5" height="24" fill="#fff" />
      <rect x="54" y="7" width="33" height="31" rx="8" fill="#4477ee" />
      <circle cx="25" cy="38" r="10" fill="#ffd65c" />
      <circle cx="39" cy="35" r="11" fill="#ffd65c" />
      <path d="M23 43h60q10 0 10 10v23q0 7-7 7H13q-6 0-6-7V65q2-22 16-22z" />
      <circle cx="28" cy="83" r="10" :fill="INK" />
      <circle cx="72" cy="83" r="10" :fill="INK" />
    </template>
    <path d="M65 31V15h7a5 5 0 0 1 0 10h-7" fill="none" stroke="#fff" stroke-width="4.5" />
    <path :d="heart(39, 34, 5)" fill="#e88a12" stroke="none" />
    <path d="M15 63q2-13 10-13h7v13zM39 50h19v13H39zM65 50h17q4 0 4 4v9H65z" fill="#c9f3ff" stroke-width="2.4" />
    <path :d="disc(28, 83, 4.5) + disc(72, 83, 4.5) + star(50, 73, 6.5)" fill="#fff" stroke="none" />
    <circle cx="13" cy="71" r="3" fill="#ffe45e" stroke="none" />
  </StickerArt>

  <StickerArt v-else-if="kind === 'goToJail'" colour="#ff4f6d">
    <template #shape>
      <path
        d="M47 7h6l-1 13h-4zM15 21l5-5 9 11-3 3zM85 21l-5-5-9 11 3 3zM6 47l1-6 11 4-1 4zM94 47l-1-6-11 4 1 4z"
        fill="#ffd65c"
        stroke-linejoin="round"
      />
      <path d="m22 78 4-28c4-30 44-30 48 0l4 28z" />
      <rect x="14" y="76" width="72" height="17" rx="7" fill="#5b82f7" />
    </template>
    <GlossMark d="M34 45q2-7 8-10" />
    <CuteFace :x="50" :y="59" mouth="frown" blush="#ffc2d4" />
    <path d="m36 49 8 3M64 49l-8 3" />
    <path :d="star(50, 85, 6)" fill="#ffe45e" stroke="none" />
  </StickerArt>

  <StickerArt v-else-if="kind === 'chance'" colour="#ffc93c">
    <template #shape>
      <path d="M46 9q4-6 8 0 9 28 37 37 6 4 0 8-28 9-37 37-4 6-8 0-9-28-37-37-6-4 0-8 28-9 37-37z" />
      <path :d="sparkle(81, 19, 11)" fill="#7df3ff" />
      <path :d="sparkle(19, 81, 9)" fill="#ff8cc9" />
    </template>
    <path d="M41.5 43c0-11 17-11 17-1 0 6-8.5 6-8.5 12M50 64v.1" fill="none" stroke-width="6" />
  </StickerArt>

  <StickerArt v-else-if="kind === 'luck'" colour="#ff6fb9" :tilt="-6">
    <template #shape>
      <path :d="heart(50, 51, 43)" />
    </template>
    <GlossMark d="M15 39q1-11 11-14" />
    <path
      v-for="turn in [45, 135, 225, 315]"
      :key="turn"
      :d="heart(50, 42, 9)"
      :transform="`rotate(${turn} 50 52)`"
      fill="#fff"
      stroke="none"
    />
  </StickerArt>
</template>
