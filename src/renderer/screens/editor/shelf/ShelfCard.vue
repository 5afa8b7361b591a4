<script setup lang="ts">
import { computed } from 'vue'
import type { Board } from '../../../../engine/board/board'
import { groupsOf } from '../../../../engine/board/groups'
import BoardThumb from '../../../game/board-choice/BoardThumb.vue'

const HEADLINERS = 3

const { board } = defineProps<{ board: Board; label?: string; badge?: string }>()

const headliners = computed(() => groupsOf(board).slice(-HEADLINERS).reverse())
</script>

<template>
  <li class="panel shelf-card" data-testid="shelf-board">
    <BoardThumb :board>
      <span v-if="badge" class="badge">{{ badge }}</span>
      <h2>
        <bdi>{{ label ?? board.name }}</bdi>
      </h2>
      <p>
        <bdi v-for="{ tile, group } in headliners" :key="tile">{{ group.name }}</bdi>
      </p>
    </BoardThumb>
    <div class="actions"><slot /></div>
  </li>
</template>

<style scoped>
.shelf-card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: space-between;
  gap: 0.875rem;
  padding: 0.875rem 0.875rem 1.125rem;
}

h2 {
  font-size: 1.5rem;
  text-shadow: 0 2px 8px var(--night);
}

p {
  display: grid;
  color: var(--text-soft);
  font-size: 0.8125rem;
  line-height: 1.25;
  text-shadow: 0 1px 6px var(--night);
}

p bdi {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.badge {
  justify-self: center;
  padding: 0.1em 0.7em;
  border-radius: 1em;
  background: var(--gold);
  color: var(--ink);
  font: 600 0.8125rem var(--font-display);
}

.actions {
  display: flex;
  gap: 0.5rem;
}

.actions > :deep(:first-child) {
  flex: 1;
}
</style>
