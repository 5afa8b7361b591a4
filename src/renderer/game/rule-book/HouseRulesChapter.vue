<script setup lang="ts">
import { computed } from 'vue'
import { CLASSIC_RULES, HOUSE_RULES, type HouseRules, ADDED_RULES } from '../../../engine/house-rules'
import { labelPays } from '../../../engine/rules/advance'
import { t } from '../../kit/i18n/i18n'
import { changedRules, houseRuleText } from './house-rule-text'
import RuleEntry from './RuleEntry.vue'

const { rules } = defineProps<{ rules: HouseRules }>()

const entries = computed(() =>
  HOUSE_RULES.map((rule) => ({
    ...houseRuleText(rule, rules[rule]),
    ...(ADDED_RULES.includes(rule) && { explanation: houseRuleText(rule, rules[rule]).inForce }),
    classic: changedRules(rules).includes(rule) ? houseRuleText(rule, CLASSIC_RULES[rule]).value : null,
  })),
)
</script>

<template>
  <p>{{ t(changedRules(rules).length > 0 ? 'rules.houseIntro' : 'rules.houseIntroClassic') }}</p>
  <ol class="bare auto-grid gap-l">
    <RuleEntry
      v-for="{ name, value, explanation, classic } in entries"
      :key="name"
      :title="name"
      :marked="classic !== null"
    >
      <p class="cluster">
        <strong class="display rounded" :class="classic ? 'lit' : 'paper'">{{ value }}</strong>
        <span v-if="classic" class="fine-print">{{ t('rules.classicValue', { value: classic }) }}</span>
      </p>
      <p class="fine-print">{{ explanation }}</p>
    </RuleEntry>
  </ol>
  <p>
    {{ t('rules.netWorth') }} {{ rules.debts ? t('rules.netWorthLessLoans') : '' }}
    {{ labelPays(rules) ? t('rules.netWorthLessAdvance') : '' }}
  </p>
  <p>{{ t('rules.rounds') }}</p>
</template>

<style scoped>
strong {
  padding: var(--space-xs) var(--space-l);
}
</style>
