<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { Seat, State } from '../../engine/state'
import { TOKEN_COLOURS } from '../art/token-colours'
import TokenArt from '../art/TokenArt.vue'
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

const positions = computed(() => props.state.players.map(({ position, bankrupt }) => (bankrupt ? null : position)))
const spots = computed(() => {
  const { geometry, journey } = props
  const ends = positions.value.map((tile, seat) => (seat === journey?.seat ? (journey.path.at(-1) ?? tile) : tile))
  return tokenSpots(geometry, ends)
})
const tokens = computed(() =>
  props.players.flatMap(({ token }, seat) => {
    const spot = spots.value[seat]
    return spot ? [{ seat, token, spot, jailed: props.state.players[seat]?.jailed }] : []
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
  <div ref="layer" class="tokens" :style="{ '--size': `${geometry.tokenSize}px` }" aria-hidden="true">
    <div
      v-for="{ seat, token, spot, jailed } in tokens"
      :key="seat"
      class="token"
      :class="{ active: seat === state.turn?.seat, walking: seat === journey?.seat, jailed }"
      :style="{ transform: placed(spot), '--colour': TOKEN_COLOURS[token] }"
      :data-seat="seat"
      :data-tile="positions[seat]"
      :data-anchor="`token-${seat}`"
    >
      <TokenArt class="figure" :token />
    </div>
  </div>
</template>

<style scoped>
.tokens {
  position: absolute;
  inset: 0;
  pointer-events: none;
}

.token {
  position: absolute;
  top: calc(var(--size) / -2);
  left: calc(var(--size) / -2);
  width: 1em;
  height: 1em;
  border-radius: 50%;
  background: radial-gradient(circle at 50% 30%, #fff, var(--colour) 70%);
  box-shadow:
    inset 0 0 0 0.05em #fff,
    0 0 0 0.035em var(--ink),
    0 0.09em 0.14em #08021ccc;
  font-size: var(--size);
  transition: transform 0.25s;
  will-change: transform;
}

.active {
  z-index: 1;
  box-shadow:
    inset 0 0 0 0.05em #fff,
    0 0 0 0.035em var(--ink),
    0 0 0 0.1em var(--gold),
    0 0 0.35em 0.14em var(--gold);
}

.walking {
  transition: none;
}

.figure {
  position: absolute;
  inset: -2% 3% 8%;
  width: 94%;
  height: 94%;
}

.jailed::after {
  position: absolute;
  inset: 0;
  border-radius: 50%;
  background: repeating-linear-gradient(90deg, #fff0 0 17%, #24104f 17% 19%, #e9e2ff 19% 25%, #24104f 25% 27%);
  content: '';
}
</style>
