<script setup lang="ts">
import { useId, useTemplateRef } from 'vue'
import IconWarning from '~icons/ph/warning-circle-fill'

// Attributes such as maxlength, inputmode and listeners belong to the input; only the class stays outside.
defineOptions({ inheritAttrs: false })
const text = defineModel<string>({ required: true })
defineProps<{ label: string; hint?: string; error?: string | null; hideLabel?: boolean }>()

const id = useId()
const input = useTemplateRef('input')
defineExpose({ focus: () => input.value?.focus() })
</script>

<template>
  <div class="text-field" :class="$attrs.class">
    <label :for="id" :class="{ 'visually-hidden': hideLabel }">{{ label }}</label>
    <div class="row">
      <input
        :id
        ref="input"
        v-model="text"
        autocomplete="off"
        spellcheck="false"
        :aria-invalid="Boolean(error)"
        :aria-describedby="error || hint ? `${id}-note` : undefined"
        v-bind="{ ...$attrs, class: undefined }"
      />
      <slot />
    </div>
    <p v-if="error" :id="`${id}-note`" class="error" role="alert"><IconWarning aria-hidden="true" />{{ error }}</p>
    <p v-else-if="hint" :id="`${id}-note`">{{ hint }}</p>
  </div>
</template>

<style scoped>
.text-field {
  display: grid;
  align-content: start;
  gap: 0.375rem;
  min-width: 0;
}

label {
  font: 500 1.0625rem var(--font-display);
}

.row {
  display: flex;
  align-items: center;
  gap: 0.625rem;
}

input {
  flex: 1;
  width: 100%;
  min-width: 0;
  min-height: 48px;
}

input[aria-invalid='true'] {
  border-color: var(--danger);
}

p {
  display: flex;
  gap: 0.35em;
  color: var(--text-soft);
  font-size: 0.875rem;
}

.error {
  color: var(--danger);
}
</style>
