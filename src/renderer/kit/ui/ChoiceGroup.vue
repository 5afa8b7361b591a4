<script
  setup
  lang="ts"
  generic="Value extends string | number | boolean | null, Option extends { value: Value; label: string }"
>
import { useId } from 'vue'

const chosen = defineModel<Value>({ required: true })
defineProps<{ label: string; options: readonly Option[]; hint?: string; hideLabel?: boolean }>()

const name = useId()
</script>

<template>
  <fieldset :aria-describedby="hint && `${name}-hint`">
    <legend class="field-name" :class="{ 'visually-hidden': hideLabel }">{{ label }}</legend>
    <div class="choices cluster filled gap-xs">
      <label v-for="option in options" :key="String(option.value)" :class="{ chosen: option.value === chosen }">
        <input
          class="unseen-input"
          type="radio"
          :name
          :value="String(option.value)"
          :checked="option.value === chosen"
          @change="chosen = option.value"
        />
        <span class="face inline gap-s grow display soft wraps justify-centre tappable text-medium text-centre">
          <slot :option>{{ option.label }}</slot>
        </span>
      </label>
    </div>
    <p v-if="hint" :id="`${name}-hint`" class="fine-print">{{ hint }}</p>
  </fieldset>
</template>

<style scoped>
.choices {
  align-items: stretch;
  padding: var(--space-xs);
  border-radius: var(--radius-large);
  background: var(--well);
  box-shadow: inset 0 0 0 1px var(--line);
}

label {
  position: relative;
  display: flex;
}

.face {
  padding: var(--space-xs) var(--space-s);
  border-radius: calc(var(--target) / 2);
}

input:not(:checked):hover + .face {
  background: var(--glass);
}

.chosen .face {
  background: var(--face-chosen);
  box-shadow: 0 2px 0 var(--edge-chosen);
  color: var(--ink);
}

p {
  margin-top: var(--space-s);
}

@media (forced-colors: active) {
  .chosen .face {
    border: 2px solid;
  }
}
</style>
