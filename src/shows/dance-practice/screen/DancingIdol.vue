<script setup lang="ts">
import { computed } from 'vue'
import { INK } from '../../../renderer/kit/art/shades'
import { heart } from '../../../renderer/kit/art/shapes'
import IdolHead from '../../../renderer/kit/art/IdolHead.vue'
import type { Move } from '../dance-practice'
import { ARROW, MOVE_LOOKS } from './moves'

/** Limbs are in degrees out from hanging down, the left one first. */
const POSES = {
  rest: { body: 'none', arms: [25, 25], legs: [6, 6], mood: 'calm' },
  swayLeft: { body: 'rotate(-4deg)', arms: [50, 10], legs: [0, 14], mood: 'calm' },
  swayRight: { body: 'rotate(4deg)', arms: [10, 50], legs: [14, 0], mood: 'calm' },
  up: { body: 'translateY(-13px)', arms: [128, 128], legs: [24, 24], mood: 'glad' },
  left: { body: 'translateX(-10px) rotate(-13deg)', arms: [103, -40], legs: [-8, 40], mood: 'cheeky' },
  right: { body: 'translateX(10px) rotate(13deg)', arms: [-40, 103], legs: [40, -8], mood: 'cheeky' },
  down: { body: 'translateY(21px)', arms: [35, 35], legs: [82, 82], mood: 'glad' },
  cheer: { body: 'rotate(-5deg)', arms: [130, 115], legs: [0, 50], mood: 'glad' },
  stumble: { body: 'translateY(17px) rotate(16deg)', arms: [70, 20], legs: [85, 75], mood: 'sad' },
} as const

const { pose, look = 2, hair = '#ff8fcf' } = defineProps<{ pose: keyof typeof POSES; look?: number; hair?: string }>()

const limbs = computed(() => POSES[pose])
const arrow = computed(() => (pose in MOVE_LOOKS ? MOVE_LOOKS[pose as Move] : null))
const swing = (side: number, x: number, y: number, degrees: number) => ({
  transform: `scaleX(${side ? -1 : 1}) translate(${-x}px, ${y}px) rotate(${degrees}deg)`,
})
</script>

<template>
  <svg
    viewBox="-48 -132 96 180"
    preserveAspectRatio="xMidYMax"
    class="dancer fills"
    :data-pose="pose"
    aria-hidden="true"
  >
    <ellipse cy="38" rx="44" ry="9" fill="#fff" opacity=".16" />
    <g v-if="arrow" :transform="`translate(0 -114) rotate(${arrow.degrees}) scale(.85)`">
      <path :d="ARROW" :style="{ fill: arrow.light }" stroke="#fff" stroke-width="3" stroke-linejoin="round" />
    </g>
    <g :style="{ transform: limbs.body }" :stroke="INK" stroke-width="2.5" stroke-linejoin="round">
      <g v-for="(degrees, side) in limbs.legs" :key="side" :style="swing(side, 7, 4, degrees)">
        <rect x="-6" y="-4" width="12" height="32" rx="5" fill="#8f6bf0" />
        <path d="M6 26v9h-17q-1-9 8-9z" fill="#fff" />
      </g>
      <path d="M-13-27h26l4 35q-17 5-34 0z" fill="#fffaff" />
      <path :d="heart(0, -6, 7)" :fill="hair" stroke-width="1.5" />
      <IdolHead transform="translate(0 -46)" :look :hair :mood="limbs.mood" />
      <g v-for="(degrees, side) in limbs.arms" :key="side" :style="swing(side, 14, -17, degrees)">
        <circle cy="30" r="5.5" fill="#ffd9bd" />
        <rect x="-5.5" y="-4" width="11" height="30" rx="5" :fill="hair" />
      </g>
    </g>
  </svg>
</template>

<style scoped>
.dancer {
  min-height: 0;
  overflow: visible;
}

g[style] {
  transition: transform 0.2s var(--spring);
}
</style>
