<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { CLASSIC_RULES, HOUSE_RULES, type HouseRules, LATER_RULES } from '../../../engine/house-rules'
import EntryGrid from './EntryGrid.vue'
import { changedRules, houseRuleText } from './house-rule-text'
import RuleEntry from './RuleEntry.vue'

const { rules } = defineProps<{ rules: HouseRules }>()

const { t } = useI18n()
const entries = computed(() =>
  HOUSE_RULES.map((rule) => ({
    ...houseRuleText(rule, rules[rule]),
    ...(LATER_RULES.includes(rule) && { explanation: t(`rules.house.${rule}.inForce`) }),
    classic: changedRules(rules).includes(rule) ? houseRuleText(rule, CLASSIC_RULES[rule]).value : null,
  })),
)
</script>

<template>
  <p>{{ t(changedRules(rules).length > 0 ? 'rules.houseIntro' : 'rules.houseIntroClassic') }}</p>
  <EntryGrid narrowest="15rem">
    <RuleEntry
      v-for="{ name, value, explanation, classic } in entries"
      :key="name"
      :title="name"
      :marked="classic !== null"
    >
      <p class="setting">
        <strong :class="{ changed: classic }">{{ value }}</strong>
        <span v-if="classic">{{ t('rules.classicValue', { value: classic }) }}</span>
      </p>
      <p class="explanation">{{ explanation }}</p>
    </RuleEntry>
  </EntryGrid>
  <p>{{ t('rules.netWorth') }} {{ rules.debts ? t('rules.netWorthLessLoans') : '' }}</p>
  <p>{{ t('rules.rounds') }}</p>
</template>

<style scoped>
.setting {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.25rem 0.6rem;
}

strong {
  padding: 0.15em 0.75em;
  border-radius: 1em;
  background: var(--card-shade);
  color: var(--ink);
  font: 600 1rem/1.4 var(--font-display);
}

.changed {
  background: var(--gold);
}

span,
.explanation {
  color: var(--text-soft);
  font-size: 0.875rem;
}
</style>
