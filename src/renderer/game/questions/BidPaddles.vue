<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { useTable } from '../shown/table'
import BidPaddle from './BidPaddle.vue'

// The action bar's `docked` means nothing here.
defineOptions({ inheritAttrs: false })

const { mySeats, players } = useTable()
const root = useTemplateRef('root')
const mine = computed(() => [...players.value.entries()].filter(([seat]) => mySeats.value.includes(seat)))

// The keyboard's place goes to the paddles, but to no button of theirs: a late Space must not bid.
onMounted(() => document.activeElement === document.body && root.value?.focus({ preventScroll: true }))
</script>

<template>
  <div ref="root" class="paddles" tabindex="-1" data-anchor="paddles">
    <BidPaddle v-for="[seat, person] in mine" :key="seat" :seat :person :shared="mine.length > 1" />
  </div>
</template>

<style scoped>
.paddles {
  display: flex;
  flex: none;
  justify-content: center;
  gap: max(5px, 0.5em);
  width: 100%;
  padding-bottom: 4px;
  outline: none;
}
</style>
