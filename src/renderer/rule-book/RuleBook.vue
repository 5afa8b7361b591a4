<script setup lang="ts">
import type { Board } from '../../engine/board/board'
import type { HouseRules } from '../../engine/house-rules'
import HouseRulesSummary from './HouseRulesSummary.vue'
defineProps<{ board: Board; rules: HouseRules }>()
</script>

<template>
  <HouseRulesSummary :rules />
</template>
