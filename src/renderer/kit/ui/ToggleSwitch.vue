<script setup lang="ts">
import { useId } from 'vue'
import IconCheck from '~icons/ph/check-bold'

defineOptions({ inheritAttrs: false })
const on = defineModel<boolean>({ required: true })
defineProps<{ label: string; hint?: string }>()

const id = useId()
</script>

<template>
  <div class="toggle" :class="$attrs.class">
    <div>
      <label :for="id">{{ label }}</label>
      <p v-if="hint" :id="`${id}-hint`">{{ hint }}</p>
    </div>
    <span class="switch">
      <input
        v-bind="{ ...$attrs, class: undefined }"
        :id
        v-model="on"
        type="checkbox"
        role="switch"
        :aria-describedby="hint && `${id}-hint`"
      />
      <span class="knob" aria-hidden="true"><IconCheck /></span>
    </span>
  </div>
</template>

<style scoped>
.toggle {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  min-height: 44px;
}

label {
  font: 500 1.0625rem var(--font-display);
  cursor: pointer;
}

p {
  color: var(--text-soft);
  font-size: 0.875rem;
}

.switch {
  position: relative;
  display: flex;
  flex: none;
}

input {
  width: 58px;
  height: 34px;
  margin: 0;
  border: 2px solid var(--line-strong);
  border-radius: 17px;
  background: var(--well);
  appearance: none;
  cursor: pointer;
}

input:checked {
  border-color: #ffc2e4;
  background: #ee4aa4;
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
  display: grid;
  place-items: center;
  width: 24px;
  height: 24px;
  border: 1px solid transparent;
  border-radius: 50%;
  background: var(--violet);
  color: transparent;
  font-size: 12px;
  pointer-events: none;
  transition: transform 0.2s var(--spring);
}

input:checked + .knob {
  background: #fff;
  color: var(--ink);
  transform: translateX(24px);
}
</style>
