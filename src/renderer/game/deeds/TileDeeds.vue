<script setup lang="ts">
import { computed } from 'vue'
import DeedButton from './DeedButton.vue'
import { useTable } from '../shown/table'

const { tile } = defineProps<{ tile: number }>()
const { state, question, info, asked } = useTable()

const holding = computed(() => state.value.groups[tile])
const offered = computed(
  () => info.rules.debts && question.value?.kind !== 'auction' && holding.value?.owner === asked.value[0],
)
</script>

<template>
  <div v-if="holding && offered" class="deeds">
    <DeedButton :tile raising />
    <DeedButton v-show="question?.kind !== 'debt'" :tile :raising="false" />
  </div>
</template>

<style scoped>
.deeds {
  display: flex;
  justify-content: space-between;
  margin-top: 0.3em;
  border-radius: 0.5em;
  background: var(--panel);
}

.deeds > * {
  flex: 0 0 42%;
}
</style>
