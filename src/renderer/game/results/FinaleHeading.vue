<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { I18nT, useI18n } from 'vue-i18n'
import { n } from '../../kit/i18n/numbers'
import { useTable } from '../shown/table'
import { useCelebration } from './celebration'
import { useFinishedGame } from './finished-game'
import PlayerNames from './PlayerNames.vue'
import { headlineFor } from './podium'

const { t } = useI18n()
const { state } = useTable()
const finished = useFinishedGame()
const headline = useTemplateRef('headline')

useCelebration(finished.winners)
// Not on a button: a last press of Enter at the table must not start a rematch.
onMounted(() => headline.value?.focus())
</script>

<template>
  <header class="centred gap-xs">
    <h1 ref="headline" class="wraps" tabindex="-1">
      <I18nT :keypath="headlineFor(finished.winners.length)" scope="global">
        <template #names><PlayerNames :players="finished.winners" /></template>
        <template #count>{{ finished.winners.length }}</template>
      </I18nT>
    </h1>
    <p v-if="state.outcome" class="soft">
      {{ t(`finale.reasons.${state.outcome.reason}`, { round: n(state.round) }) }}
    </p>
  </header>
</template>

<style scoped>
header {
  text-wrap: balance;
}

h1 {
  padding-inline: var(--target);
  color: var(--gold);
  font-size: var(--headline, clamp(1.75rem, min(7vw, 5.6vh), 4.5rem));
  font-weight: 700;
  text-shadow:
    0 0.06em 0 var(--edge-primary),
    0 0 0.8em var(--glow);
}

p {
  font-size: clamp(0.875rem, 2.3vh, 1.375rem);
}
</style>
