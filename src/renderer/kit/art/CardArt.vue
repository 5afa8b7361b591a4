<script setup lang="ts">
import type { Card, Deck } from '../../../engine/board/board'
import { cardPicture } from './card-pictures'
import { heart, sparkle } from './shapes'

const DECKS = {
  chance: { ground: '#8fdcff', rays: '#c4efff', trim: '#ffb81f', marks: sparkle(13, 19, 10) + sparkle(89, 80, 8) },
  luck: { ground: '#ffb0db', rays: '#ffd9ee', trim: '#e0338f', marks: heart(13, 19, 8) + heart(88, 80, 7) },
}

defineProps<{ deck: Deck; card: Card }>()
</script>

<template>
  <svg viewBox="0 0 100 100" width="1em" height="1em" aria-hidden="true">
    <circle cx="50" cy="50" r="46" :fill="DECKS[deck].ground" stroke="#fff" stroke-width="4" />
    <!-- A dashed stroke as wide as the disc makes the rays. -->
    <circle
      cx="50"
      cy="50"
      r="22"
      fill="none"
      :stroke="DECKS[deck].rays"
      stroke-width="44"
      pathLength="24"
      stroke-dasharray="1"
    />
    <component :is="cardPicture(deck, card)" x="17" y="17" width="66" height="66" />
    <path
      :d="DECKS[deck].marks"
      :fill="DECKS[deck].trim"
      stroke="#fff"
      stroke-width="4"
      stroke-linejoin="round"
      paint-order="stroke"
    />
  </svg>
</template>
