<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import DieCube from './DieCube.vue'
import { steady } from '../../kit/ui/steady'
import { useTable } from '../shown/table'

const { t } = useI18n()
const { state, beat, motion } = useTable()

const rolled = computed(() => (beat.value?.event.type === 'diceRolled' ? beat.value.event.dice : null))
const dice = steady(() => rolled.value ?? state.value.dice)
const tumble = computed(() => (rolled.value ? motion.value : null))
const doubles = computed(() => !rolled.value && state.value.turn?.hasRolled && dice.value?.[0] === dice.value?.[1])
const label = computed(() => (dice.value ? t('table.dice', dice.value) : t('table.noDice')))
</script>

<template>
  <div class="dice" role="img" :aria-label="label" data-anchor="bank" data-testid="dice">
    <DieCube :value="dice?.[0] ?? 1" :spin="-1" :tumble />
    <DieCube :value="dice?.[1] ?? 1" :spin="1" :tumble />
    <b v-if="doubles">{{ t('table.doubles') }}</b>
  </div>
</template>

<style scoped>
.dice {
  position: relative;
  display: flex;
  flex: none;
  justify-content: center;
  gap: 0.28em;
}

b {
  position: absolute;
  bottom: -0.7em;
  padding: 0 0.6em;
  border-radius: 1em;
  background: var(--gold);
  color: var(--ink);
  font: 700 max(12px, 0.22em) / 1.35 var(--font-display);
  white-space: nowrap;
  transform: rotate(-4deg);
}
</style>
