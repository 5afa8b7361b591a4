<script setup lang="ts">
import { INK } from '../../../renderer/kit/art/shades'
import { sparkle } from '../../../renderer/kit/art/shapes'
import SeatArt from './SeatArt.vue'
import TicketArt from './TicketArt.vue'

const POINTER = 'M92 62v28l7-6 5 11 7-3-5-11h9z'
</script>

<template>
  <svg viewBox="0 0 160 100" class="display" aria-hidden="true">
    <g transform="rotate(-12 40 20)"><TicketArt x="12" y="6" width="46" height="26" :grade="1" /></g>
    <g transform="rotate(12 120 20)"><TicketArt x="104" y="5" width="46" height="26" :grade="3" /></g>
    <SeatArt x="5" y="46" width="42" height="42" :grade="0" />
    <SeatArt x="113" y="46" width="42" height="42" :grade="1" />
    <SeatArt x="49" y="22" width="62" height="62" :grade="2" />
    <path :d="sparkle(80, 9, 8)" fill="var(--gold)" />
    <path :d="POINTER" transform="translate(7 3)" fill="#fff" :stroke="INK" stroke-width="2" stroke-linejoin="round" />
  </svg>
</template>
