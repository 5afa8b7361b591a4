<script setup lang="ts">
import { computed, onBeforeUnmount, ref, useId, watch } from 'vue'
import { n, t } from '../../kit/i18n/i18n'
import { houseRuleText } from '../../game/rule-book/house-rule-text'
import { isOptional, type NumericRule, readTypedRule, typedRange } from './typed-rule'

const { rule, value } = defineProps<{ rule: NumericRule; value: number | null }>()
const emit = defineEmits<{ change: [value: number | null] }>()

const id = useId()
const text = computed(() => houseRuleText(rule, value))
const shown = computed(() => (value === null ? '' : n(value)))
const typed = ref(shown.value)
const wrong = ref(false)
const { min, max } = typedRange(rule)

watch(shown, (now) => (typed.value = now))

function commit(): void {
  const read = readTypedRule(rule, typed.value)
  wrong.value = read === undefined
  if (read !== undefined && read !== value) emit('change', read)
}

// Escape closes the dialog without a change event.
onBeforeUnmount(commit)
</script>

<template>
  <div class="inline spread gap-xl">
    <div>
      <label :for="id" class="field-name">{{ text.name }}</label>
      <p :id="`${id}-hint`" class="fine-print">{{ text.explanation }}</p>
      <p v-if="wrong" class="fine-print text-danger" role="alert">
        {{ t('lobby.rules.range', { min: n(min), max: n(max) }) }}
      </p>
    </div>
    <div class="field">
      <input
        :id
        v-model="typed"
        inputmode="numeric"
        autocomplete="off"
        :placeholder="isOptional(rule) ? t('rules.value.none') : undefined"
        :aria-invalid="wrong"
        :aria-describedby="`${id}-unit ${id}-hint`"
        @change="commit"
      />
      <p :id="`${id}-unit`" class="fine-print">{{ t(`lobby.rules.unit.${rule}`) }}</p>
    </div>
  </div>
</template>

<style scoped>
.field,
input {
  width: 6rem;
  text-align: center;
}

input {
  padding-inline: var(--space-xs);
}
</style>
