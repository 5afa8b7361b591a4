<script setup lang="ts">
import { computed } from 'vue'
import type { HouseRules } from '../../../engine/house-rules'
import { t } from '../../kit/i18n/i18n'
import { houseRuleText, workingRules } from './house-rule-text'

const { rules } = defineProps<{ rules: HouseRules }>()

const changes = computed(() =>
  workingRules(rules).map((rule) => ({ ...houseRuleText(rule, rules[rule]), on: rules[rule] === true })),
)
</script>

<template>
  <ul class="bare cluster gap-s">
    <li v-for="{ name, value, on } in changes" :key="name" class="text-s rounded">
      <strong v-if="on" class="text-gold heavy">{{ name }}</strong>
      <template v-else
        >{{ name }}: <strong class="text-gold heavy">{{ value }}</strong></template
      >
    </li>
    <li v-if="changes.length === 0" class="text-s rounded">{{ t('rules.classic') }}</li>
  </ul>
</template>

<style scoped>
li {
  padding: var(--space-xs) var(--space-l);
  background: var(--panel-raised);
}
</style>
