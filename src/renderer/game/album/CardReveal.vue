<script setup lang="ts">
import { useTimeout, useTimeoutFn } from '@vueuse/core'
import { computed, watch } from 'vue'
import { playSound } from '../../kit/sound/sound'
import { MAX_LEVEL } from '../../../engine/state'
import { type Dealt, useCardsDealt } from './cards-dealt'
import TurningCard from './TurningCard.vue'

/** A screen without a seat waits this long for people to turn their own, and then turns the rest one by one. */
const { patienceMs = 15_000 } = defineProps<{ patienceMs?: number }>()

const BETWEEN_CARDS_MS = 1200

const dealt = useCardsDealt()
const hasWaited = useTimeout(patienceMs)

function turn(chosen: Dealt): void {
  dealt.turn(chosen)
  playSound(chosen.card.level === MAX_LEVEL ? 'set' : 'card')
}

const due = computed(() =>
  hasWaited.value && !dealt.isSeated ? dealt.cards.find(({ isTurned }) => !isTurned) : undefined,
)
const turning = useTimeoutFn(() => due.value && turn(due.value), BETWEEN_CARDS_MS, { immediate: false })
watch(
  () => due.value?.key,
  (key) => key && turning.start(),
  { immediate: true },
)
</script>

<template>
  <ul v-if="dealt.cards.length" class="card-reveal cluster bare justify-centre">
    <TurningCard v-for="each in dealt.cards" :key="each.key" :dealt="each" @turn="turn(each)" />
  </ul>
</template>

<style scoped>
/* Whoever shows it sets `--card-width`. */
.card-reveal {
  align-items: stretch;
  column-gap: var(--space-xl);
}
</style>
