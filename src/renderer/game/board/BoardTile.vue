<script setup lang="ts">
import type { Tile } from '../../../engine/board/board'
import type { BuildOption } from './build-option'
import BuildButton from './BuildButton.vue'
import { boxAt, type Geometry, placedAt } from './geometry'
import { type BoardPlayer, tileLabel } from './tile-label'
import type { Standing } from './tile-marks'
import TileFace from './TileFace.vue'
import TileStickers from './TileStickers.vue'

/** No prop is made anew for each state, so a move draws only the tiles that it touches. */
defineProps<{
  number: number
  tile: Tile
  geometry: Geometry
  owner?: BoardPlayer
  level: number
  rent: number
  standing?: Standing
  /** Who picked it as their bias. */
  fan?: BoardPlayer
  pickable: boolean
  visitors: string
  selected: boolean
  offered: boolean
  tabStop: boolean
  build?: BuildOption
}>()
const emit = defineEmits<{ select: [tile: number]; build: [tile: number] }>()
</script>

<template>
  <div class="tile" :class="{ selected, offered }" :style="placedAt(boxAt(geometry, number))">
    <button
      type="button"
      class="card bare cover full-width"
      :tabindex="tabStop ? 0 : -1"
      :aria-label="tileLabel({ tile, owner, level, rent, standing, fan, visitors })"
      :aria-current="selected || undefined"
      :data-number="number"
      :data-testid="`tile-${number}`"
      :data-anchor="`tile-${number}`"
      @click="emit('select', number)"
    >
      <TileFace
        :tile
        :box="boxAt(geometry, number)"
        :compact="geometry.compact"
        :text-size="geometry.textSize"
        :owner="owner?.token"
        :level
        :rent
        :standing
        :class="{ visited: visitors }"
      />
    </button>
    <!-- A small tile has no room for two buttons, and a tap on a tile only ever shows it. -->
    <BuildButton
      v-if="build && !geometry.compact"
      :option="build"
      :box="boxAt(geometry, number)"
      :data-testid="`build-on-${number}`"
      @build="emit('build', number)"
    />
    <TileStickers
      v-if="standing || fan || pickable"
      :side="boxAt(geometry, number).side"
      :compact="geometry.compact"
      :standing
      :fan="fan?.token"
      :pickable
    />
  </div>
</template>

<style scoped>
.tile {
  position: absolute;
  border-radius: 0.6em;
  user-select: none;
  contain: size layout style;
}

.card {
  height: 100%;
  border-radius: inherit;
  outline-offset: 0;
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
  --ring: var(--text);
}

.card:focus-visible::after {
  position: absolute;
  inset: 0;
  border: 2px solid var(--ink);
  border-radius: inherit;
  content: '';
}
</style>
