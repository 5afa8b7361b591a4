<script setup lang="ts">
import type { QuestionOf } from '../../../engine/question'
import { t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'
import { useControls } from '../../game/controls/controls'
import { useDebtFacts } from '../../game/questions/debt-facts'
import { planText } from '../../game/questions/plan-text'
import { useTable } from '../../game/shown/table'
import TvPerson from './TvPerson.vue'
import TvFeature from './TvFeature.vue'
import TvTitle from './TvTitle.vue'

const { question } = defineProps<{ question: QuestionOf<'debt'> }>()
const { info } = useTable()
const { plan } = useControls()
const { missing, raised, owed } = useDebtFacts(
  () => question,
  () => false,
)
</script>

<template>
  <TvFeature data-testid="debt" :data-missing="missing">
    <TvTitle sad>{{ t('deals.debt.missing', { pops: popsText(missing) }) }}</TvTitle>
    <div class="meter full-width">
      <TvPerson :seat="question.seat" sad />
      <span><i class="block" :style="{ transform: `scaleX(${raised})` }" /></span>
      <TvPerson :seat="question.to" />
    </div>
    <p class="lead">{{ owed }}</p>
    <p v-if="plan" data-testid="raise-plan">{{ t('deals.debt.cheapest') }} {{ planText(info.board, plan) }}</p>
  </TvFeature>
</template>

<style scoped>
.meter {
  display: grid;
  grid-template-columns: 11em minmax(0, 1fr) 11em;
  align-items: center;
}

span {
  height: 1.75em;
  overflow: hidden;
  border: 0.125em solid var(--text);
  border-radius: var(--radius-round);
  background: repeating-linear-gradient(-45deg, var(--danger) 0 0.5em, var(--card) 0 1em);
}

i {
  height: 100%;
  background: var(--face-gold);
  transform-origin: left;
  transition: transform 0.3s;
}
</style>
