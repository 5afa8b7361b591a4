<script setup lang="ts" generic="Value extends string | number | boolean | null">
import { useId } from 'vue'

const chosen = defineModel<Value>({ required: true })
defineProps<{
  label: string
  options: readonly { value: Value; label: string; disabled?: boolean }[]
  hint?: string
  hideLabel?: boolean
  disabled?: boolean
}>()

const name = useId()
</script>

<template>
  <fieldset :disabled :aria-describedby="hint && `${name}-hint`">
    <legend :class="{ 'visually-hidden': hideLabel }">{{ label }}</legend>
    <div class="choices">
      <label v-for="option in options" :key="String(option.value)" :class="{ chosen: option.value === chosen }">
        <input
          class="unseen-input"
          type="radio"
          :name
          :value="String(option.value)"
          :checked="option.value === chosen"
          :disabled="option.disabled"
          @change="chosen = option.value"
        />
        <span class="face">
          <slot :option>{{ option.label }}</slot>
        </span>
      </label>
    </div>
    <p v-if="hint" :id="`${name}-hint`" class="hint">{{ hint }}</p>
  </fieldset>
</template>

<style scoped>
legend {
  margin-bottom: 0.375rem;
  padding: 0;
  font: 500 1.0625rem var(--font-display);
}

.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  padding: 4px;
  border-radius: 26px;
  background: var(--well);
  box-shadow: inset 0 0 0 1px var(--line);
}

label {
  position: relative;
  display: flex;
  flex: 1 1 auto;
}

.face {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  min-height: 44px;
  padding: 0.25em 0.8em;
  border-radius: 22px;
  color: var(--text-soft);
  font: 500 1rem/1.15 var(--font-display);
  overflow-wrap: anywhere;
  text-align: center;
}

label:not(.chosen) input:enabled:hover + .face {
  background-color: #ffffff1a;
}

.chosen .face {
  background: linear-gradient(#fff, #dfceff) #dfceff;
  box-shadow: 0 2px 0 #8b68da;
  color: var(--ink);
}

input:focus-visible + .face {
  outline: 3px solid var(--focus);
  outline-offset: 2px;
}

input:disabled {
  cursor: default;
}

input:disabled + .face {
  opacity: 0.6;
}

.hint {
  margin-top: 0.375rem;
  color: var(--text-soft);
  font-size: 0.875rem;
}

@media (forced-colors: active) {
  .chosen .face {
    border: 2px solid;
  }
}
</style>
