<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import type { Board } from '../../../engine/board/board'
import { t } from '../../kit/i18n/i18n'
import BoardTile from './BoardTile.vue'
import type { BuildOption } from './build-option'
import { type Geometry, tileToward } from './geometry'
import type { BoardPlayer } from './tile-label'
import type { TileMarks } from './tile-marks'

/** It gets no state, only what the tiles show of it, so most events leave the ring as it is. */
const { geometry } = defineProps<{
  board: Board
  geometry: Geometry
  players: readonly BoardPlayer[]
  /** By tile, like `builds`. */
  marks: readonly TileMarks[]
  visitors: Readonly<Record<number, string>>
  selected: number | null
  offered: number | null
  builds: Record<number, BuildOption>
  picks: readonly number[]
}>()
const emit = defineEmits<{ select: [tile: number]; build: [tile: number] }>()

const ring = useTemplateRef('ring')

/** The board is one tab stop, and the arrow keys go round it. */
const tabStop = ref(0)

function remember({ target }: FocusEvent): void {
  tabStop.value = Number((target as HTMLElement).dataset.number ?? tabStop.value)
}

function walk(event: KeyboardEvent): void {
  if (!event.key.startsWith('Arrow')) return
  event.preventDefault()
  const next = tileToward(geometry, tabStop.value, event.key)
  ring.value?.querySelector<HTMLElement>(`[data-number="${next}"]`)?.focus()
}
</script>

<template>
  <div
    ref="ring"
    class="ring own-colours"
    role="group"
    :aria-label="t('board.label')"
    @focusin="remember"
    @keydown="walk"
  >
    <BoardTile
      v-for="(tile, number) in board.tiles"
      :key="number"
      :number
      :tile
      :geometry
      :owner="players[marks[number]?.owner ?? -1]"
      :level="marks[number]?.level ?? 0"
      :rent="marks[number]?.rent ?? 0"
      :standing="marks[number]?.standing"
      :fan="players[marks[number]?.fan ?? -1]"
      :pickable="picks.includes(number)"
      :visitors="visitors[number] ?? ''"
      :selected="number === selected"
      :offered="number === offered"
      :tab-stop="number === tabStop"
      :build="builds[number]"
      @select="emit('select', $event)"
      @build="emit('build', $event)"
    />
  </div>
</template>

<style scoped>
/* A layer of its own is not painted again for what happens on the stage. */
.ring {
  position: absolute;
  will-change: transform;
}
</style>
