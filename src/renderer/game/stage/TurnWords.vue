<script setup lang="ts">
import { computed } from 'vue'
import { useControls } from '../controls/controls'
import { lastLine } from '../log/log-lines'
import { eventText } from '../log/log-text'
import { adviceText } from '../controls/next-step'
import { isTold } from '../shown/recent-events'
import { useTable } from '../shown/table'

const { tellable, recent, view, info, myTurn } = useTable()
const { step } = useControls()

const news = computed(() => {
  // The advice speaks of my own extra roll and withheld offer.
  const advised = myTurn.value ? ['offerWithheld', 'extraRollEarned'] : []
  const unsaid = [...advised, 'cardDrawn', 'tradeProposed', 'tradeDeclined', 'tradeLapsed']
  const event = lastLine(tellable.value.filter((told) => isTold(told) && !unsaid.includes(told.type)))
  return event ? eventText(event, info) : ''
})
const advice = computed(() => (step.value && myTurn.value ? adviceText(view.value, recent.value) : ''))
</script>

<template>
  <div class="turn-words stack gap-2xs wraps text-bold text-centre">
    <p v-if="news">{{ news }}</p>
    <p v-if="advice" class="advice display text-l text-gold text-medium" data-testid="advice">{{ advice }}</p>
  </div>
</template>

<style scoped>
.turn-words {
  text-shadow: 0 1px 0.4em var(--night);
  text-wrap: balance;
}
</style>
