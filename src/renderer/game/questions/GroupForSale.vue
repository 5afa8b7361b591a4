<script setup lang="ts">
import type { QuestionOf } from '../../../engine/question'
import TileDetails from '../deeds/TileDetails.vue'

defineProps<{ question: QuestionOf<'offer' | 'auction'> }>()
</script>

<template>
  <TileDetails :tile="question.tile" :data-testid="question.kind === 'offer' ? 'offer' : 'lot'" />
</template>
