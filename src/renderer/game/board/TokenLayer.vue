<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { Seat, State } from '../../../engine/state'
import { steady } from '../../kit/ui/steady'
import TokenImage from './TokenImage.vue'
import type { Geometry } from './geometry'
import type { BoardPlayer } from './tile-label'
import { type Spot, spotOn, tokenSpots } from './token-spots'

/** A token on its way: one hop to each tile of `path`. */
export interface Journey {
  seat: Seat
  path: number[]
  ms: number
}

const props = defineProps<{
  geometry: Geometry
  state: State
  players: readonly BoardPlayer[]
  journey?: Journey | null
}>()
const layer = useTemplateRef('layer')

const positions = steady(() => props.state.players.map(({ position, bankrupt }) => (bankrupt ? null : position)))
const spots = computed(() => {
  const { geometry, journey } = props
  const ends = positions.value.map((tile, seat) => (seat === journey?.seat ? (journey.path.at(-1) ?? tile) : tile))
  return tokenSpots(geometry, ends)
})
const jailed = steady(() => props.state.players.map((player) => player.jailed))
const tokens = computed(() =>
  props.players.flatMap(({ token }, seat) => {
    const spot = spots.value[seat]
    return spot ? [{ seat, token, spot, isJailed: jailed.value[seat] }] : []
  }),
)

const placed = ({ x, y, scale }: Spot) => `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${scale})`

function hops({ seat, path }: Journey) {
  const { geometry } = props
  const stops = [
    tokenSpots(geometry, positions.value)[seat],
    ...path.slice(0, -1).map((tile) => spotOn(geometry, tile)),
  ]
  return [...stops, spots.value[seat]].flatMap((from, index, all) => {
    const to = all[index + 1]
    if (!from) return []
    const takeOff = { transform: placed(from), easing: 'ease-out' }
    if (!to) return [takeOff]
    const y = Math.max(geometry.tokenSize / 2, (from.y + to.y) / 2 - geometry.tokenSize * 0.55)
    return [takeOff, { transform: placed({ x: (from.x + to.x) / 2, y, scale: 1.3 }), easing: 'ease-in' }]
  })
}

watch(
  () => props.journey,
  (journey, _, onCleanup) => {
    if (!journey) return
    const walk = layer.value?.querySelector(`[data-seat="${journey.seat}"]`)?.animate(hops(journey), journey.ms)
    onCleanup(() => walk?.cancel())
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="layer" class="tokens cover own-colours" :style="{ '--size': `${geometry.tokenSize}px` }" aria-hidden="true">
    <div
      v-for="{ seat, token, spot, isJailed } in tokens"
      :key="seat"
      class="token"
      :class="{ active: seat === state.turn?.seat, walking: seat === journey?.seat, jailed: isJailed }"
      :style="{ transform: placed(spot) }"
      :data-seat="seat"
      :data-tile="positions[seat]"
      :data-anchor="`token-${seat}`"
    >
      <TokenImage class="figure" :token />
    </div>
  </div>
</template>

<style scoped>
.tokens {
  pointer-events: none;
}

.token {
  position: absolute;
  top: calc(var(--size) / -2);
  left: calc(var(--size) / -2);
  width: 1em;
  height: 1em;
  font-size: var(--size);
  transition: transform 0.25s;
  will-change: transform;
}

.active {
  z-index: 1;
}

/* A spotlight on whoever has the turn. */
.active::before {
  position: absolute;
  inset: -14%;
  background: radial-gradient(closest-side, var(--text) 40%, var(--gold) 68%, transparent);
  content: '';
}

.walking {
  transition: none;
}

.figure {
  position: absolute;
  filter: drop-shadow(0 0 0.015em var(--night)) drop-shadow(0 0.04em 0.03em var(--night));
}

.jailed::after {
  position: absolute;
  inset: 0;
  border-block: 0.06em solid var(--ink);
  border-radius: 0.12em;
  background: repeating-linear-gradient(
    90deg,
    transparent 0 21%,
    var(--ink) 0 22.5%,
    var(--text) 0 25.5%,
    var(--ink) 0 27%
  );
  content: '';
}
</style>
