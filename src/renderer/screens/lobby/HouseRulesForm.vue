<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { HOUSE_RULES, type HouseRules, houseRulesSchema, RULE_RANGES } from '../../../engine/house-rules'
import type { RoomView } from '../../../protocol/room-view'
import { houseRuleText } from '../../game/rule-book/house-rule-text'
import { useRoom } from '../../game/session/room-store'
import ChoiceGroup from '../../kit/ui/ChoiceGroup.vue'
import ToggleSwitch from '../../kit/ui/ToggleSwitch.vue'
import NumberRule from './NumberRule.vue'

const { view } = defineProps<{ view: RoomView }>()

const room = useRoom()

/** Ahead of the host's answer, so that two quick changes both count. */
const rules = ref(view.rules)
let unanswered = 0
watch(
  () => view.rules,
  (told) => unanswered === 0 && (rules.value = told),
)

const rows = computed(() => HOUSE_RULES.map((rule) => ({ rule, ...houseRuleText(rule, rules.value[rule]) })))
const jailOptions = computed(() =>
  houseRulesSchema.shape.jail.unwrap().options.map((value) => ({ value, label: houseRuleText('jail', value).value })),
)

const isNumeric = (rule: string): rule is keyof typeof RULE_RANGES => rule in RULE_RANGES

async function change(rule: keyof HouseRules, value: unknown): Promise<void> {
  rules.value = houseRulesSchema.parse({ ...rules.value, [rule]: value })
  unanswered++
  await room.tell({ type: 'configure', rules: rules.value })
  if (--unanswered === 0) rules.value = view.rules
}
</script>

<template>
  <ul class="bare stack" :tabindex="view.hosting ? undefined : 0">
    <li v-for="{ rule, name, explanation, value } in rows" :key="rule" :data-testid="`rule-${rule}`">
      <template v-if="!view.hosting">
        <p class="field-name inline spread">
          {{ name }} <strong class="display text-gold text-end">{{ value }}</strong>
        </p>
        <small class="soft">{{ explanation }}</small>
      </template>
      <NumberRule v-else-if="isNumeric(rule)" :rule :value="rules[rule] ?? null" @change="change(rule, $event)" />
      <ChoiceGroup
        v-else-if="rule === 'jail'"
        :model-value="rules.jail"
        :label="name"
        :hint="explanation"
        :options="jailOptions"
        @update:model-value="change(rule, $event)"
      />
      <ToggleSwitch
        v-else
        :model-value="rules[rule] ?? false"
        :label="name"
        :hint="explanation"
        @update:model-value="change(rule, $event)"
      />
    </li>
  </ul>
</template>

<style scoped>
li + li {
  padding-top: var(--space-m);
  border-top: 1px solid var(--line);
}
</style>
