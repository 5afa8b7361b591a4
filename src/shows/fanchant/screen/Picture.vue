<script setup lang="ts">
import { heart, sparkle } from '../../../renderer/kit/art/shapes'
import ChantHeart from './ChantHeart.vue'
import FanRow from './FanRow.vue'
</script>

<template>
  <svg viewBox="0 0 160 100" style="--colour: var(--violet)" aria-hidden="true">
    <rect x="4" y="13" width="152" height="38" rx="19" fill="var(--panel-raised)" />
    <path d="M34 3v58" stroke="#fff" stroke-width="3" stroke-linecap="round" />
    <path :d="heart(34, 30, 25)" fill="var(--glow)" stroke="#fff" stroke-width="2" />
    <ChantHeart v-for="x in [18, 78, 118]" :key="x" :x y="16" width="32" height="32" :double="x > 100" />
    <path d="m71 26-7 6 7 6" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" />
    <path :d="sparkle(8, 8, 7) + sparkle(62, 7, 5)" fill="var(--gold)" />
    <FanRow y="58" width="160" height="42" :lit="10" :beat="1" />
  </svg>
</template>
