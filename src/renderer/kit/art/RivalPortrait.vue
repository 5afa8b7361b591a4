<script setup lang="ts">
import { computed } from 'vue'
import { CAST, type Rival } from '../../../engine/bots/cast'
import type { Token } from '../../../protocol/room-view'
import IdolHead from './IdolHead.vue'
import { disc, heart, star } from './shapes'
import StickerArt from './StickerArt.vue'
import TokenArt from './TokenArt.vue'

const WORN: Record<Rival['wears'], { d: string; fill: string }> = {
  bow: { d: `M0-30-17-40q-5 9 0 18zl17-10q5 9 0 18z${disc(0, -30, 4)}`, fill: '#ff4f7d' },
  ears: { d: 'M-27-19q-4-13 0-21 10 1 17 9-10 4-17 12zM27-19q4-13 0-21-10 1-17 9 10 4 17 12z', fill: '#ffd1f0' },
  star: { d: star(17, -21, 11), fill: '#fffaff' },
  glasses: { d: `${disc(-11, 5, 9)}${disc(11, 5, 9)}M-2 4h4`, fill: '#ffffff40' },
  headset: { d: `M-30-4C-35-48 35-48 30-4 28-41-28-41-30-4z${disc(-28, 3, 7)}${disc(28, 3, 7)}`, fill: '#fffaff' },
  tiara: { d: `M-14-26l-4-13 10 5 8-8 8 8 10-5-4 13q-14-4-28 0z${heart(0, -32, 1.5)}`, fill: '#ffe45e' },
}
const USUAL_MOODS = { easy: 'glad', normal: 'calm', hard: 'cheeky' } as const

/** One of the cast, 1em wide. With a `token` it holds that, so that it can be found on the board. */
const { name } = defineProps<{ name: string; token?: Token; mood?: 'glad' | 'sad' }>()
const rival = computed(() => CAST.find((each) => each.name === name) as Rival)
</script>

<template>
  <StickerArt :colour="rival.hair">
    <path d="M20 97q2-23 30-23t30 23z" />
    <g transform="translate(50 54) scale(1.22)" stroke-width="2.2">
      <IdolHead :look="rival.look" :hair="rival.hair" :mood="mood ?? USUAL_MOODS[rival.level]" />
      <path v-bind="WORN[rival.wears]" />
    </g>
    <TokenArt v-if="token" :token x="-2" y="60" width="40" height="40" stroke="none" />
  </StickerArt>
</template>
