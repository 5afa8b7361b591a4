<script setup lang="ts">
// One photocard of the set, 60 by 84. One that is missing shows only its worth.
import { computed } from 'vue'
import { INK, mix } from '../../../renderer/kit/art/shades'
import { sparkle } from '../../../renderer/kit/art/shapes'
import IdolHead from '../../../renderer/kit/art/IdolHead.vue'
import { CARD_WORTHS } from '../album-pull'

const HAIRS = [
  '#62c4ff',
  '#a8694a',
  '#a5e35b',
  '#5b4690',
  '#ffa245',
  '#ff7a7a',
  '#45e6c8',
  '#ffe45e',
  '#bd94ff',
  '#ff8fcf',
]
/** The frames, from the rarest. */
const RARITIES = [
  { worth: 8, frame: '#7df3ff', sparkles: 3 },
  { worth: 5, frame: '#ffd65c', sparkles: 2 },
  { worth: 3, frame: '#c9b3ff', sparkles: 1 },
]

const { card } = defineProps<{ card: number; isMissing?: boolean }>()
const worth = computed(() => CARD_WORTHS[card] ?? 0)
const hair = computed(() => HAIRS[card] ?? INK)
const rarity = computed(() => RARITIES.find((each) => each.worth === worth.value))
</script>

<template>
  <g class="display" text-anchor="middle">
    <template v-if="isMissing">
      <rect
        x="1"
        y="1"
        width="58"
        height="82"
        rx="7"
        fill="#1b0c40"
        :stroke="rarity?.frame ?? '#7a62bd'"
        stroke-width="2"
        stroke-dasharray="5 4"
      />
      <text x="30" y="52" font-size="28" :fill="rarity?.frame ?? '#d6c8fa'">{{ worth }}</text>
    </template>
    <template v-else>
      <rect width="60" height="84" rx="7" :fill="rarity?.frame ?? '#fffaff'" />
      <rect x="4" y="4" width="52" height="62" rx="4" :fill="mix(hair, '#ffffff', 0.6)" />
      <path d="M12 66q1-17 18-17t18 17z" :fill="HAIRS.at(card - 3)" :stroke="INK" stroke-width="1.5" />
      <IdolHead
        transform="translate(30 34) scale(.66)"
        :look="card"
        :hair
        :mood="worth > 3 ? 'cheeky' : card % 3 ? 'calm' : 'glad'"
      />
      <path v-for="mark in rarity?.sparkles ?? 0" :key="mark" :d="sparkle(mark * 11 - 1, 75, 6)" :fill="INK" />
      <circle cx="47" cy="71" r="11.5" :fill="INK" />
      <text x="47" y="78" font-size="20" fill="#fff">{{ worth }}</text>
    </template>
  </g>
</template>
