<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Board } from '../../engine/board/board'
import type { State } from '../../engine/state'
import { tileName } from '../i18n/wording'
import type { BuildOption } from './build-option'
import BuildButton from './BuildButton.vue'
import { boxAt, layOutBoard, type Rect, tileToward } from './geometry'
import { useMeasure } from './measure-text'
import { type BoardPlayer, tileLabel } from './tile-label'
import TileFace from './TileFace.vue'
import TokenLayer, { type Journey } from './TokenLayer.vue'

const {
  board,
  state,
  players = [],
  selected = null,
  builds = {},
} = defineProps<{
  board: Board
  state?: State
  players?: readonly BoardPlayer[]
  selected?: number | null
  /** By tile: the levels that one tap builds. */
  builds?: Record<number, BuildOption>
  journey?: Journey | null
}>()
const emit = defineEmits<{ select: [tile: number]; build: [tile: number] }>()

const { t } = useI18n()
const root = useTemplateRef('root')
const { width, height } = useElementSize(root)
const measure = useMeasure()

const geometry = computed(() => {
  if (width.value === 0 || height.value === 0) return null
  const labels = board.tiles.map((tile) => ({ text: tileName(tile), isGroup: tile.kind === 'group' }))
  return layOutBoard(width.value, height.value, labels, measure.value)
})

const at = (rect: Rect) => ({
  left: `${rect.x}px`,
  top: `${rect.y}px`,
  width: `${rect.width}px`,
  height: `${rect.height}px`,
})

/** The board is one tab stop, and the arrow keys go round it. */
const tabStop = ref(0)

function walk(event: KeyboardEvent, tile: number): void {
  if (!geometry.value || !event.key.startsWith('Arrow')) return
  event.preventDefault()
  const next = tileToward(geometry.value, tile, event.key)
  root.value?.querySelector<HTMLElement>(`[data-anchor="tile-${next}"]`)?.focus()
}
</script>

<template>
  <div ref="root" class="board" :style="{ fontSize: `${geometry?.textSize}px` }">
    <template v-if="geometry">
      <div class="stage" :class="{ compact: geometry.compact }" :style="at(geometry.stage)">
        <slot :compact="geometry.compact" />
      </div>
      <div role="group" :aria-label="t('board.label')">
        <div
          v-for="(tile, number) in board.tiles"
          :key="number"
          class="tile"
          :class="{ selected: number === selected, offered: number === state?.turn?.offer }"
          :style="at(boxAt(geometry, number))"
        >
          <button
            type="button"
            class="card"
            :tabindex="number === tabStop ? 0 : -1"
            :aria-label="tileLabel(board, number, players, state)"
            :aria-current="number === selected || undefined"
            :inert="(geometry.compact && number in builds) || undefined"
            :data-testid="`tile-${number}`"
            :data-anchor="`tile-${number}`"
            @click="emit('select', number)"
            @focus="tabStop = number"
            @keydown="walk($event, number)"
          >
            <TileFace
              :tile
              :box="boxAt(geometry, number)"
              :compact="geometry.compact"
              :text-size="geometry.textSize"
              :owner="players[state?.groups[number]?.owner ?? -1]?.token"
              :level="state?.groups[number]?.level ?? 0"
            />
          </button>
          <BuildButton
            v-if="builds[number]"
            :option="builds[number]"
            :box="boxAt(geometry, number)"
            :compact="geometry.compact"
            :data-testid="`build-on-${number}`"
            @click="emit('build', number)"
          />
        </div>
      </div>
      <TokenLayer v-if="state" :key="`${width} ${height}`" :geometry :state :players :journey />
    </template>
  </div>
</template>

<style scoped>
.board {
  position: relative;
  width: 100%;
  height: 100%;
  isolation: isolate;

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
  isolation: isolate;
}

.tile {
  position: absolute;
  border-radius: 0.6em;
  user-select: none;
}

.card {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  padding: 0;
  border: 0;
  border-radius: inherit;
  background: none;
}

.selected .card,
.offered .card {
  box-shadow:
    0 0 0 0.2em var(--ring),
    0 0 1em 0.3em var(--ring);
}

.offered {
  --ring: var(--gold);
}

.selected {
  --ring: #fff;
}

.card:focus-visible {
  outline-offset: 0;
}

.card:focus-visible::after {
  position: absolute;
  inset: 0;
  border: 2px solid var(--ink);
  border-radius: inherit;
  content: '';
}
</style>
