<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { Timeline } from '../../../engine/record/timeline'
import type { Identity } from '../../../protocol/room-view'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n, t } from '../../kit/i18n/i18n'
import { layOutGraph, TOKEN_SIZE } from './graph-layout'

const { timeline, players, spotlight } = defineProps<{
  timeline: Timeline
  players: readonly Identity[]
  /** Where to draw a marker, in rounds. It may fall between two. */
  cursor?: number | null
  /** The seat whose line stands out. */
  spotlight?: number | null
}>()
const emit = defineEmits<{ point: [round: number, pressed: boolean] }>()

const frame = useTemplateRef('frame')
const { width, height } = useElementSize(frame)
/** On a TV the whole drawing grows, labels and tokens too. */
const scale = computed(() => Math.max(1, Math.min(width.value / 600, height.value / 220)))
const graph = computed(() => layOutGraph(timeline, width.value / scale.value, height.value / scale.value))
const viewBox = computed(() => `0 0 ${width.value / scale.value} ${height.value / scale.value}`)
const lines = computed(() => graph.value.lines.map((line) => ({ ...line, player: players[line.seat] as Identity })))
const dimming = (seat: number) => ({ dimmed: (spotlight ?? seat) !== seat })

function point({ clientX, buttons }: PointerEvent): void {
  const x = clientX - (frame.value?.getBoundingClientRect().left ?? 0)
  emit('point', graph.value.roundAt(x / scale.value), buttons === 1)
}
</script>

<template>
  <div
    ref="frame"
    class="graph relative"
    role="img"
    :aria-label="t('finale.graph.summary', { round: n(timeline.rounds.length - 1) })"
    data-testid="worth-graph"
    @pointerdown="point"
    @pointermove="point"
  >
    <template v-if="width > 0">
      <svg class="cover" :width :height :viewBox font-size="12" aria-hidden="true">
        <g v-for="{ worth, y } in graph.worthTicks" :key="worth">
          <line :x1="graph.left" :x2="graph.right" :y1="y" :y2="y" class="grid" />
          <text :x="graph.left - 6" :y="y + 4" text-anchor="end">{{ n(worth) }}</text>
        </g>
        <text v-for="{ round, x } in graph.roundTicks" :key="round" :x :y="graph.bottom + 18" text-anchor="middle">
          {{ round === 0 ? t('finale.graph.start') : n(round) }}
        </text>
        <g
          v-for="{ seat, path, end, token, lasts, player } in lines"
          :key="seat"
          :stroke="TOKEN_COLOURS[player.token]"
          :class="dimming(seat)"
        >
          <path :d="path" class="line" />
          <line v-if="lasts" :x1="end.x" :y1="end.y" :x2="token.x" :y2="token.y" class="leader" />
        </g>
        <g v-for="{ seat, token, player } in lines" :key="seat" :class="dimming(seat)">
          <TokenArt
            :token="player.token"
            :x="token.x - TOKEN_SIZE / 2"
            :y="token.y - TOKEN_SIZE / 2"
            :width="TOKEN_SIZE"
            :height="TOKEN_SIZE"
          />
        </g>
      </svg>
      <div
        v-if="typeof cursor === 'number'"
        class="cursor cover"
        :style="{ height: `${graph.bottom * scale}px`, transform: `translateX(${graph.x(cursor) * scale - 1}px)` }"
      />
    </template>
  </div>
</template>

<style scoped>
.graph {
  min-height: 9rem;
  cursor: crosshair;
  touch-action: pan-y;
  user-select: none;
}

text {
  fill: var(--text-soft);
}

.grid {
  stroke: var(--line);
}

.line {
  fill: none;
  stroke-width: 3;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.leader {
  stroke-dasharray: 2 3;
  stroke-width: 1.5;
}

.dimmed {
  opacity: 0.18;
}

.cursor {
  width: 2px;
  background: var(--text);
  will-change: transform;
}
</style>
