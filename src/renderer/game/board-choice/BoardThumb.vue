<script setup lang="ts">
import type { Board } from '../../../engine/board/board'
import { CORNERS } from '../../../engine/board/layout'
import GroupFace from '../../kit/art/GroupFace.vue'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import TileArt from '../../kit/art/TileArt.vue'

defineProps<{ board: Board }>()

const { jail, parking, goToJail } = CORNERS
const [COLUMNS, LINES] = [jail + 1, parking - jail + 1]

function gridArea(tile: number): string {
  if (tile <= jail) return `${LINES} / ${COLUMNS - tile}`
  if (tile <= parking) return `${LINES - (tile - jail)} / 1`
  return tile <= goToJail ? `1 / ${1 + tile - parking}` : `${1 + tile - goToJail} / ${COLUMNS}`
}
</script>

<template>
  <div class="thumb gap-2xs">
    <span v-for="(tile, number) in board.tiles" :key="number" class="tile" :style="{ gridArea: gridArea(number) }">
      <GroupFace v-if="tile.kind === 'group'" class="cover" :name="tile.name" :colour="tile.colour" small />
      <TileArt v-else class="cover fills" :kind="tile.kind" />
    </span>
    <div class="middle centred wraps rounded-s">
      <StageBackdrop />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.thumb {
  display: grid;
  grid-template: repeat(9, minmax(0, 1fr)) / repeat(10, minmax(0, 1fr));
  aspect-ratio: 1.25;
}

.thumb > * {
  position: relative;
  overflow: hidden;
}

.tile {
  border-radius: 18%;
  background: var(--card);
}

.middle {
  grid-area: 2 / 2 / -2 / -2;
  isolation: isolate;
}
</style>
