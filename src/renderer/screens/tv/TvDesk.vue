<script setup lang="ts">
import { useControls } from '../../game/controls/controls'
import { useQuestionParts } from '../../game/questions/player-questions'
import { useTable } from '../../game/shown/table'

const { question } = useTable()
const { candidate } = useControls()
const parts = useQuestionParts()
</script>

<template>
  <div class="desk stack items-centre text-s" data-testid="tv-desk">
    <!-- The stage asks the room. Only the player who is picking needs to know which group they have touched. -->
    <component :is="parts.prompt" v-if="candidate !== null" :question />
    <component :is="parts.buttons" />
  </div>
</template>

<style scoped>
.desk {
  position: relative;
  align-content: end;
  min-height: 5.5rem;
  padding: 0 var(--space-2xl) var(--space-xl);
}

.desk :deep(.cards) {
  font-size: var(--text-xl);
}
</style>
