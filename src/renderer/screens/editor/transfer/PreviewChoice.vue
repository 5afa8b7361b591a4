<script setup lang="ts" generic="Value">
import { useId } from 'vue'

const chosen = defineModel<Value>({ required: true })
defineProps<{ label: string; options: { value: Value; label: string }[] }>()

const id = useId()
</script>

<template>
  <div class="stack gap-xs">
    <label :for="id" class="display">{{ label }}</label>
    <select :id v-model="chosen" class="ellipsis">
      <option v-for="(option, at) in options" :key="at" :value="option.value">{{ option.label }}</option>
    </select>
  </div>
</template>
