<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { Board } from '../../../engine/board/board'
import { CLASSIC_RULES, type HouseRules } from '../../../engine/house-rules'
import { questionOf } from '../../../engine/question'
import type { State } from '../../../engine/state'
import { tileName } from '../../kit/i18n/wording'
import { steady } from '../../kit/ui/steady'
import BoardRing from './BoardRing.vue'
import type { BuildOption } from './build-option'
import { layOutBoard, placedAt } from './geometry'
import { useMeasure } from './measure-text'
import type { BoardPlayer } from './tile-label'
import { marksOf } from './tile-marks'
import TokenLayer, { type Journey } from './TokenLayer.vue'

const {
  board,
  rules = CLASSIC_RULES,
  state,
  players = [],
  selected = null,
  builds = {},
  picks = [],
  largeText = false,
} = defineProps<{
  board: Board
  rules?: HouseRules
  state?: State
  players?: readonly BoardPlayer[]
  selected?: number | null
  /** By tile: the levels that one tap builds. */
  builds?: Record<number, BuildOption>
  /** The groups that can be picked as a bias. */
  picks?: readonly number[]
  journey?: Journey | null
  /** For a screen that is read from afar. */
  largeText?: boolean
}>()
const emit = defineEmits<{ select: [tile: number]; build: [tile: number] }>()

const root = useTemplateRef('root')
const { width, height } = useElementSize(root)
const measure = useMeasure()

const geometry = computed(() => {
  if (width.value === 0 || height.value === 0) return null
  const labels = board.tiles.map((tile) => ({ text: tileName(tile), isGroup: tile.kind === 'group' }))
  return layOutBoard(width.value, height.value, labels, measure.value, largeText)
})

const marks = steady(() => (state ? board.tiles.map((_, tile) => marksOf({ board, rules, state }, tile)) : []))

/** By tile: the names of those who stand on it. */
const visitors = steady(() => {
  const names: Record<number, string> = {}
  for (const [seat, { name }] of players.entries()) {
    const player = state?.players[seat]
    if (!player || player.bankrupt) continue
    names[player.position] = player.position in names ? `${names[player.position]}, ${name}` : name
  }
  return names
})

const offered = computed(() => {
  const question = state && questionOf({ board, rules, state })
  return question?.kind === 'offer' || question?.kind === 'auction' ? question.tile : null
})
</script>

<template>
  <div ref="root" class="board" :style="{ fontSize: `${geometry?.textSize}px` }">
    <template v-if="geometry">
      <div class="stage" :class="{ compact: geometry.compact }" :style="placedAt(geometry.stage)">
        <slot :compact="geometry.compact" />
      </div>
      <BoardRing
        :board
        :geometry
        :players
        :marks
        :visitors
        :selected
        :offered
        :builds
        :picks
        @select="emit('select', $event)"
        @build="emit('build', $event)"
      />
      <TokenLayer v-if="state" :key="`${width} ${height}`" :geometry :state :players :journey />
    </template>
  </div>
</template>

<style scoped>
.board {
  position: relative;
  width: 100%;
  height: 100%;

  /* Tiles laid out for the old size must not bring a scrollbar, which would change the size again. */
  contain: size layout;

  /* Hinted letters would be wider or narrower than they were measured. */
  text-rendering: geometricPrecision;

  /* Kerned, IVE reads as NE. */
  font-kerning: none;
}

.stage {
  position: absolute;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  border-radius: 1em;
  contain: size layout;
}
</style>
