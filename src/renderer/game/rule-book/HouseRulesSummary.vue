<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { HouseRules } from '../../../engine/house-rules'
import { changedRules, houseRuleText } from './house-rule-text'

const { rules } = defineProps<{ rules: HouseRules }>()

const { t } = useI18n()
const changes = computed(() =>
  changedRules(rules).map((rule) => ({ ...houseRuleText(rule, rules[rule]), on: rules[rule] === true })),
)
</script>

<template>
  <ul class="summary">
    <li v-for="{ name, value, on } in changes" :key="name">
      <strong v-if="on">{{ name }}</strong>
      <template v-else
        >{{ name }}: <strong>{{ value }}</strong></template
      >
    </li>
    <li v-if="changes.length === 0">{{ t('rules.classic') }}</li>
  </ul>
</template>

<style scoped>
.summary {
  display: flex;
  flex-wrap: wrap;
  gap: 0.375rem;
  padding: 0;
  list-style: none;
}

li {
  padding: 0.2em 0.75em;
  border: 1px solid var(--line);
  border-radius: 1em;
  background: var(--panel-raised);
  font-size: 0.875rem;
}

strong {
  color: var(--gold);
  font-weight: 800;
}
</style>
