<script setup lang="ts">
import { useId } from 'vue'
import IconCheck from '~icons/ph/check-bold'

defineOptions({ inheritAttrs: false })
const on = defineModel<boolean>({ required: true })
defineProps<{ label: string; hint?: string }>()

const id = useId()
</script>

<template>
  <div class="inline spread gap-xl tappable" :class="$attrs.class">
    <div>
      <label :for="id" class="field-name">{{ label }}</label>
      <p v-if="hint" :id="`${id}-hint`" class="fine-print">{{ hint }}</p>
    </div>
    <span class="switch rigid relative">
      <input
        v-bind="{ ...$attrs, class: undefined }"
        :id
        v-model="on"
        type="checkbox"
        role="switch"
        :aria-describedby="hint && `${id}-hint`"
      />
      <span class="knob centred text-xs click-through" aria-hidden="true"><IconCheck /></span>
    </span>
  </div>
</template>

<style scoped>
label {
  cursor: pointer;
}

.switch {
  display: flex;
}

input {
  width: 58px;
  height: 34px;
  margin: 0;
  border: 2px solid var(--line-strong);
  border-radius: var(--radius-round);
  background: var(--well);
  appearance: none;
  cursor: pointer;
}

input:checked {
  border-color: var(--accent);
  background: var(--lamp-turn);
}

input:disabled,
input:disabled + .knob {
  opacity: 0.55;
  cursor: default;
}

.knob {
  position: absolute;
  top: 5px;
  left: 5px;
  width: 24px;
  height: 24px;
  border: 1px solid transparent;
  border-radius: 50%;
  background: var(--violet);
  color: transparent;
  transition: transform 0.2s var(--spring);
}

input:checked + .knob {
  background: var(--card);
  color: var(--ink);
  transform: translateX(24px);
}
</style>
