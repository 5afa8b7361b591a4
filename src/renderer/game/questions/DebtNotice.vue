<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { QuestionOf } from '../../../engine/question'
import TokenArt from '../../kit/art/TokenArt.vue'
import { popsText } from '../../kit/i18n/wording'
import { useControls } from '../controls/controls'
import { useTable } from '../shown/table'
import { useDebtFacts } from './debt-facts'
import { planText } from './plan-text'

const { question } = defineProps<{ question: QuestionOf<'debt'> }>()
const { t } = useI18n()
const { info, players, myTurn } = useTable()
const { plan } = useControls()
const { missing, raised, owed } = useDebtFacts(
  () => question,
  () => myTurn.value,
)
const debtor = computed(() => players.value[question.seat])
const owner = computed(() => players.value[question.to])
</script>

<template>
  <section class="debt" data-testid="debt" :data-missing="missing">
    <div class="head">
      <h3>{{ t('deals.debt.missing', { pops: popsText(missing) }) }}</h3>
      <p>{{ owed }}</p>
    </div>
    <div class="meter" aria-hidden="true">
      <TokenArt v-if="debtor" :token="debtor.token" />
      <span><i :style="{ transform: `scaleX(${raised})` }" /></span>
      <TokenArt v-if="owner" :token="owner.token" />
    </div>
    <p v-if="plan" class="plan" data-testid="raise-plan">
      <b>{{ t('deals.debt.cheapest') }}</b> {{ planText(info.board, plan) }}
    </p>
  </section>
</template>

<style scoped>
.debt {
  display: grid;
  gap: 0.15em;
  padding: 0.45em 0.7em;
  border-radius: 0.9em;
  background: var(--card);
  box-shadow: 0 0 0 0.18em var(--danger);
  color: var(--ink);
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.head {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  column-gap: 0.8em;
}

h3 {
  color: var(--ink-danger);
  font-size: 1.45em;
}

p {
  font-size: max(12px, 0.95em);
}

b {
  font-weight: 800;
}

.meter {
  display: flex;
  align-items: center;
  gap: 0.25em;
  font-size: 1.6em;
}

.meter span {
  flex: 1;
  height: 0.5em;
  overflow: hidden;
  border-radius: 1em;
  background: repeating-linear-gradient(-45deg, #ffd3d8 0 0.25em, #fff 0 0.5em);
  box-shadow: 0 0 0 1px var(--ink);
}

i {
  display: block;
  height: 100%;
  background: linear-gradient(#ffe98f, #f09c16);
  transform-origin: left;
  transition: transform 0.3s;
}
</style>
