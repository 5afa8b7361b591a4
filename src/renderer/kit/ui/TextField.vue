<script setup lang="ts">
import { useId } from 'vue'
import IconWarning from '~icons/ph/warning-circle-fill'

// Attributes such as maxlength, inputmode and listeners belong to the input; only the class stays outside.
defineOptions({ inheritAttrs: false })
const text = defineModel<string>({ required: true })
defineProps<{ label: string; hint?: string; error?: string | null; hideLabel?: boolean }>()

const id = useId()
</script>

<template>
  <div class="text-field stack gap-s" :class="$attrs.class">
    <label :for="id" class="field-name" :class="{ 'visually-hidden': hideLabel }">{{ label }}</label>
    <div class="inline">
      <input
        :id
        v-model="text"
        class="grow full-width"
        autocomplete="off"
        spellcheck="false"
        :aria-invalid="Boolean(error)"
        :aria-describedby="error || hint ? `${id}-note` : undefined"
        v-bind="{ ...$attrs, class: undefined }"
      />
      <slot />
    </div>
    <p v-if="error" :id="`${id}-note`" class="inline gap-s fine-print text-danger" role="alert">
      <IconWarning aria-hidden="true" />{{ error }}
    </p>
    <p v-else-if="hint" :id="`${id}-note`" class="fine-print">{{ hint }}</p>
  </div>
</template>

<style scoped>
input[aria-invalid='true'] {
  border-color: var(--danger);
}
</style>
