<script setup lang="ts">
import { computed } from 'vue'
import { playerAt, type Seat } from '../../../engine/state'
import BackstagePass from '../../kit/art/BackstagePass.vue'
import { t } from '../../kit/i18n/i18n'
import { useTable } from '../shown/table'

const { seat } = defineProps<{ seat: Seat }>()
const { state, mySeats } = useTable()

const hand = computed(() => playerAt(state.value, seat).hand ?? [])
const whyNotNow = computed(() => {
  const { turn } = state.value
  if (!mySeats.value.includes(seat)) return null
  if (turn?.seat === seat && turn.cardPlayed) return 'cardAlreadyPlayed'
  return turn?.seat === seat && !turn.hasRolled ? null : 'tooLateForCard'
})
</script>

<template>
  <div v-if="hand.length > 0" class="stack gap-xs text-s" data-testid="hand-details">
    <p v-for="card in hand" :key="card" class="inline">
      <BackstagePass :card small lanyard aria-hidden="true" />
      <span>
        <b>{{ t(`backstage.cards.${card}.name`) }}:</b> {{ t(`backstage.cards.${card}.effect`) }}
      </span>
    </p>
    <p v-if="whyNotNow" class="soft">{{ t(`refusals.${whyNotNow}`) }}</p>
  </div>
</template>

<style scoped>
.pass {
  --pass: 1.7em;
}
</style>
