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
  <div class="deeds inline spread">
    <DeedButton v-if="offered" :tile raising />
    <slot />
    <DeedButton v-if="offered" v-show="!state.debt" :tile :raising="false" />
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
