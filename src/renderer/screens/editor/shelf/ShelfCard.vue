<script setup lang="ts">
import type { Board } from '../../../../engine/board/board'
import { headlinersOf } from '../../../../engine/board/groups'
import BoardThumb from '../../../game/board-choice/BoardThumb.vue'
import PicturesButton from '../../../game/pictures/PicturesButton.vue'

defineProps<{ board: Board; label?: string; badge?: string }>()
</script>

<template>
  <li class="panel shelf-card stack gap-l" data-testid="shelf-board">
    <BoardThumb :board>
      <span v-if="badge" class="badge pill lit display text-s">{{ badge }}</span>
      <h2 class="text-xl">
        <bdi>{{ label ?? board.name }}</bdi>
      </h2>
      <p class="stack fine-print">
        <bdi v-for="{ tile, group } in headlinersOf(board)" :key="tile" class="ellipsis">{{ group.name }}</bdi>
      </p>
    </BoardThumb>
    <div class="actions inline"><slot /></div>
    <PicturesButton :board size="small" />
  </li>
</template>

<style scoped>
.shelf-card {
  align-content: space-between;
  padding: var(--space-xl);
}

h2,
p {
  gap: 0;
  line-height: 1.25;
  text-shadow: 0 2px 8px var(--night);
}

.badge {
  justify-self: center;
}

.actions > :deep(:first-child) {
  flex: 1;
}
</style>
