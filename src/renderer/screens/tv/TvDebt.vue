<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { QuestionOf } from '../../../engine/question'
import { popsText } from '../../kit/i18n/wording'
import { useControls } from '../../game/controls/controls'
import { useDebtFacts } from '../../game/questions/debt-facts'
import { planText } from '../../game/questions/plan-text'
import { useTable } from '../../game/shown/table'
import TvPerson from './TvPerson.vue'

const { question } = defineProps<{ question: QuestionOf<'debt'> }>()
const { t } = useI18n()
const { info } = useTable()
const { plan } = useControls()
const { missing, raised, owed } = useDebtFacts(
  () => question,
  () => false,
)
</script>

<template>
  <section class="tv-feature debt" data-testid="debt" :data-missing="missing">
    <h3>{{ t('deals.debt.missing', { pops: popsText(missing) }) }}</h3>
    <div class="meter">
      <TvPerson :seat="question.seat" sad />
      <span><i :style="{ transform: `scaleX(${raised})` }" /></span>
      <TvPerson :seat="question.to" />
    </div>
    <p class="lead">{{ owed }}</p>
    <p v-if="plan" data-testid="raise-plan">{{ t('deals.debt.cheapest') }} {{ planText(info.board, plan) }}</p>
  </section>
</template>

<style scoped>
.tv-feature.debt {
  flex-direction: column;
  gap: 0.8em;
}

.tv-feature.debt h3 {
  background: var(--ink-danger);
  color: #fff;
}

.debt > .meter {
  --token-size: 4em;
  grid-template-columns: 10em minmax(0, 1fr) 10em;
  align-items: center;
  width: 100%;
}

span {
  width: 100%;
  height: 1.6em;
  overflow: hidden;
  border-radius: 1em;
  background: repeating-linear-gradient(-45deg, #ffd3d8 0 0.5em, #fff 0 1em);
  box-shadow: 0 0 0 0.12em #fff;
}

i {
  display: block;
  height: 100%;
  background: linear-gradient(#ffe98f, #f09c16);
  transform-origin: left;
  transition: transform 0.3s;
}
</style>
