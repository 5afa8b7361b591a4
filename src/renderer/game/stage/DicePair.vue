<script setup lang="ts">
import { computed } from 'vue'
import BackstagePass from '../../kit/art/BackstagePass.vue'
import { t } from '../../kit/i18n/i18n'
import DieCube from './DieCube.vue'
import { steady } from '../../kit/ui/steady'
import { sinceRoll } from '../shown/recent-events'
import { useTable } from '../shown/table'

const { state, beat, motion, recent } = useTable()

const rolled = computed(() => (beat.value?.event.type === 'diceRolled' ? beat.value.event.dice : null))
const dice = steady(() => rolled.value ?? state.value.dice)
const tumble = computed(() => (rolled.value ? motion.value : null))
/** The card that this turn has just drawn, or the choreo that it played in place of a roll. */
const pass = steady(() => {
  const events = sinceRoll(beat.value ? [...recent.value, beat.value.event] : recent.value)
  const event = events.findLast(({ type }) => type === 'backstageDrawn' || type === 'backstagePlayed')
  if (event?.type === 'backstageDrawn') return { card: event.card, words: t('backstage.drawn') }
  if (event?.type !== 'backstagePlayed' || !event.steps) return null
  return { card: event.card, words: t('backstage.steps', { steps: event.steps }, event.steps) }
})
const doubles = computed(() => !rolled.value && state.value.turn?.hasRolled && dice.value?.[0] === dice.value?.[1])
const label = computed(() => (dice.value ? t('table.dice', dice.value) : t('table.noDice')))
</script>

<template>
  <div v-if="pass" class="dice inline" data-anchor="bank" data-testid="turn-pass">
    <BackstagePass :key="pass.card" :card="pass.card" small lanyard swings />
    <b class="pill lit display">{{ pass.words }}</b>
  </div>
  <div v-else class="dice inline gap-xs" role="img" :aria-label="label" data-anchor="bank" data-testid="dice">
    <DieCube :value="dice?.[0] ?? 1" :spin="-1" :tumble />
    <DieCube :value="dice?.[1] ?? 1" :spin="1" :tumble />
    <b v-if="doubles" class="pill lit display">{{ t('table.doubles') }}</b>
  </div>
</template>

<style scoped>
.dice {
  position: relative;
  flex: none;
  justify-content: center;
}

.pass {
  --pass: 0.75em;
  margin: -0.2em 0.7em 0;
}

b {
  position: absolute;
  bottom: -0.7em;
  font-size: max(12px, 2vmin);
  white-space: nowrap;
  rotate: -4deg;
}
</style>
