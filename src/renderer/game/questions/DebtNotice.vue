<script setup lang="ts">
import { computed } from 'vue'
import type { QuestionOf } from '../../../engine/question'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'
import { useControls } from '../controls/controls'
import { useTable } from '../shown/table'
import { useDebtFacts } from './debt-facts'
import { planText } from './plan-text'

const { question } = defineProps<{ question: QuestionOf<'debt'> }>()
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
  <section class="debt paper stack gap-2xs wraps" data-testid="debt" :data-missing="missing">
    <div class="head cluster spread row-gap-0">
      <h3 class="text-xl ink-danger">{{ t('deals.debt.missing', { pops: popsText(missing) }) }}</h3>
      <p>{{ owed }}</p>
    </div>
    <div class="meter inline gap-xs text-xl own-colours" aria-hidden="true">
      <TokenArt v-if="debtor" :token="debtor.token" />
      <span class="grow"><i class="block" :style="{ transform: `scaleX(${raised})` }" /></span>
      <TokenArt v-if="owner" :token="owner.token" />
    </div>
    <p v-if="plan" data-testid="raise-plan">
      <b>{{ t('deals.debt.cheapest') }}</b> {{ planText(info.board, plan) }}
    </p>
  </section>
</template>

<style scoped>
.debt {
  padding: var(--space-m) var(--space-l);
  box-shadow: 0 0 0 0.18em var(--danger);
}

.meter span {
  overflow: hidden;
  border: 1px solid;
  border-radius: 1em;
  background: var(--card-shade);
}

i {
  height: 0.5em;
  background: var(--face-gold);
  transform-origin: left;
  transition: transform 0.3s;
}
</style>
