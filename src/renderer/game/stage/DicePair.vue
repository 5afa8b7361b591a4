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
  <div class="dice inline gap-xs" role="img" :aria-label="label" data-anchor="bank" data-testid="dice">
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

b {
  position: absolute;
  bottom: -0.7em;
  font-size: max(12px, 2vmin);
  white-space: nowrap;
  rotate: -4deg;
}
</style>
