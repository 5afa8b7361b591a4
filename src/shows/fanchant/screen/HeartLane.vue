<script setup lang="ts">
// Hearts fall to the line on an upright phone, and come from the right on any wider screen.
import { useTemplateRef } from 'vue'
import { heart } from '../../../renderer/kit/art/shapes'
import { useLayout } from '../../../renderer/kit/ui/layout'
import type { Mark, Verse } from '../judging'
import ChantHeart from './ChantHeart.vue'

/** How long a heart is in sight before it reaches the line. */
const TRAVEL_MS = 1600

defineProps<{ verse: Verse | null; marks: readonly Mark[] }>()
const { layout } = useLayout()
const track = useTemplateRef('track')

/** Past Vue, since it comes with every frame. */
function moveTo(ms: number): void {
  const share = (100 * ms) / TRAVEL_MS
  track.value?.style.setProperty(
    'transform',
    layout.value === 'phone' ? `translateY(${share}%)` : `translateX(${-share}%)`,
  )
}

defineExpose({ moveTo })
</script>

<template>
  <div class="lane relative own-colours" :class="{ upright: layout === 'phone' }">
    <div class="approach">
      <div class="line centred" data-testid="chant-line">
        <svg viewBox="0 0 100 100" aria-hidden="true"><path :d="heart(50, 48, 46)" /></svg>
        <slot />
      </div>
      <div :key="verse?.number" ref="track" class="track cover">
        <ChantHeart
          v-for="(at, nth) in verse?.hearts"
          :key="at"
          :class="{ hit: marks[nth], missed: marks[nth] === 0 }"
          :double="nth >= (verse?.doubleFrom ?? 0)"
          :style="{ '--away': `${(100 * at) / TRAVEL_MS}%` }"
          data-testid="chant-heart"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.lane {
  --heart: min(17vmin, 11vw);
  overflow: hidden;
}

.upright {
  --heart: min(17vw, 9vh);
}

.approach {
  position: absolute;
  inset: calc(50% - var(--heart) * 0.75) 0 calc(50% - var(--heart) * 0.75) 20%;
  background: linear-gradient(to right, var(--glow-violet), transparent);
}

.upright .approach {
  inset: 0 calc(50% - var(--heart) * 0.85) 16%;
  background: linear-gradient(to top, var(--glow-violet), transparent);
}

.line {
  position: absolute;
  inset: -12% auto -12% -2px;
  width: 4px;
  background: var(--text);
}

.upright .line {
  inset: auto -100% -2px;
  width: auto;
  height: 4px;
}

.line > svg {
  width: calc(var(--heart) * 1.3);
  fill: var(--night);
  stroke: var(--text);
  stroke-width: 5;
}

.track {
  will-change: transform;
}

.track > svg {
  position: absolute;
  bottom: 50%;
  left: var(--away);
  width: var(--heart);
  height: var(--heart);
  margin: calc(var(--heart) / -2);
}

.upright .track > svg {
  bottom: var(--away);
  left: 50%;
}

.hit {
  opacity: 0;
  transform: scale(1.8);
  transition:
    opacity 0.15s,
    transform 0.15s;
}

.missed {
  opacity: 0.3;
}
</style>
