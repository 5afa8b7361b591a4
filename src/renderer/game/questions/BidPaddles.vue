<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { useTable } from '../shown/table'
import BidPaddle from './BidPaddle.vue'

const { mySeats, players } = useTable()
const root = useTemplateRef('root')
const mine = computed(() => [...players.value.entries()].filter(([seat]) => mySeats.value.includes(seat)))

// The keyboard's place goes to the paddles, but to no button of theirs: a late Space must not bid.
onMounted(() => document.activeElement === document.body && root.value?.focus({ preventScroll: true }))
</script>

<template>
  <div ref="root" class="paddles cluster gap-s rigid justify-centre full-width" tabindex="-1" data-anchor="paddles">
    <BidPaddle v-for="[seat, person] in mine" :key="seat" :seat :person :shared="mine.length > 1" />
  </div>
</template>

<style scoped>
.paddles {
  align-items: flex-end;
  outline: none;
}
</style>
