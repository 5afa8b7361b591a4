<script setup lang="ts">
// The whole set, so that the risk can be counted: every card that is held would now be a duplicate.
import { CARD_WORTHS, type Haul } from '../album-pull'
import IdolCard from './IdolCard.vue'

defineProps<{ haul: Haul }>()
</script>

<template>
  <svg class="binder" viewBox="0 0 324 174" aria-hidden="true">
    <g v-for="card in CARD_WORTHS.keys()" :key="card" :transform="`translate(${(card % 5) * 66} ${card < 5 ? 0 : 90})`">
      <IdolCard :card :is-missing="!haul.cards.includes(card)" :opacity="haul.state === 'spoilt' ? 0.4 : 1" />
      <path
        v-if="haul.state === 'spoilt' && card === haul.cards.at(-1)"
        d="M10 22l40 40m0-40-40 40"
        stroke="#ff97a0"
        stroke-width="9"
        stroke-linecap="round"
      />
    </g>
  </svg>
</template>

<style scoped>
.binder {
  width: 100%;
  max-height: 9.5em;
}
</style>
