<script setup lang="ts">
import { computed } from 'vue'
import DeedButton from './DeedButton.vue'
import { useTable } from '../shown/table'

const { tile } = defineProps<{ tile: number }>()
const { state, question, info, asked } = useTable()

const isTheirs = computed(() => asked.value[0] !== undefined && state.value.groups[tile]?.owner === asked.value[0])
const offered = computed(() => info.rules.debts && question.value?.kind !== 'auction' && isTheirs.value)
</script>

<template>
  <div class="deeds inline spread">
    <DeedButton v-if="offered" :tile raising />
    <slot />
    <DeedButton v-if="offered" v-show="question?.kind !== 'debt'" :tile :raising="false" />
  </div>
</template>

<style scoped>
.deeds > :deep(button) {
  flex: 1;
}

.deeds:empty {
  display: none;
}
</style>
