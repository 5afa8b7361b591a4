<script setup lang="ts">
import type { Seat } from '../../../engine/state'
import BackstagePass from '../../kit/art/BackstagePass.vue'
import { steady } from '../../kit/ui/steady'
import { useTable } from '../shown/table'

const { seat } = defineProps<{ seat: Seat }>()
const { state, info } = useTable()
const hand = steady(() => state.value.players[seat]?.hand ?? [])
</script>

<template>
  <span v-if="info.rules.backstage" class="held inline gap-2xs" :data-testid="`held-${seat}`">
    <BackstagePass v-for="card in hand" :key="card" class="pops-in" :card small />
  </span>
</template>
