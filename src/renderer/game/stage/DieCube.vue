<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'

/** The cells of a three by three grid that hold a pip, and how the cube turns to show that face. */
const FACES = [
  { pips: [4], x: 0, y: 0 },
  { pips: [2, 6], x: 0, y: -90 },
  { pips: [2, 4, 6], x: -90, y: 0 },
  { pips: [0, 2, 6, 8], x: 90, y: 0 },
  { pips: [0, 2, 4, 6, 8], x: 0, y: 90 },
  { pips: [0, 2, 3, 5, 6, 8], x: 0, y: 180 },
]

const props = defineProps<{ value: number; spin: 1 | -1; tumble: { ms: number } | null }>()
const [cube, toss] = [useTemplateRef('cube'), useTemplateRef('toss')]

function turned(more = 0): string {
  const { x = 0, y = 0 } = FACES[props.value - 1] ?? {}
  return `rotateZ(${props.spin * (7 + more / 4)}deg) rotateX(${x + more}deg) rotateY(${y + more * props.spin * 0.8}deg)`
}

watch(
  [() => props.tumble, cube],
  ([tumble], _, onCleanup) => {
    if (!tumble) return
    const duration = tumble.ms * 0.9
    const bounce = [0, -55, 0, -16, 0].map((height, index) => ({
      transform: `translate(${-height * props.spin * 0.5}%, ${height}%) scale(${1 - height / 250})`,
      offset: [0, 0.28, 0.62, 0.8, 1][index],
      easing: height === 0 ? 'ease-out' : 'ease-in',
    }))
    const animations = [
      cube.value?.animate({ transform: [turned(585), turned()] }, { duration, easing: 'cubic-bezier(.2,.5,.4,1)' }),
      toss.value?.animate(bounce, duration),
    ]
    onCleanup(() => animations.forEach((animation) => animation?.cancel()))
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="toss" class="die own-colours">
    <div ref="cube" class="cube" :style="{ transform: turned() }">
      <div
        v-for="({ pips, x, y }, index) in FACES"
        v-show="tumble || index === value - 1"
        :key="index"
        class="side"
        :style="{ transform: `rotateY(${-y}deg) rotateX(${-x}deg) translateZ(0.5em)` }"
      >
        <svg viewBox="0 0 100 100">
          <path
            v-if="index === 0"
            class="heart"
            d="M50 72C20 52 24 30 39 30c5 0 9 3 11 8 2-5 6-8 11-8 15 0 19 22-11 42Z"
          />
          <template v-else>
            <circle
              v-for="pip in pips"
              :key="pip"
              :cx="27 + (pip % 3) * 23"
              :cy="27 + Math.floor(pip / 3) * 23"
              r="9"
            />
          </template>
        </svg>
      </div>
    </div>
  </div>
</template>

<style scoped>
.die {
  width: 1em;
  height: 1em;
  perspective: 8em;
}

.cube,
.side,
svg {
  position: absolute;
  left: 0;
  width: 1em;
  height: 1em;
}

.cube {
  transform-style: preserve-3d;
}

.side {
  border-radius: 0.18em;
  background: linear-gradient(150deg, var(--text) 35%, var(--card-shade));
  box-shadow: inset 0 -0.06em 0 0.01em var(--text-off);
  backface-visibility: hidden;
  fill: var(--panel-raised);
}

.heart {
  fill: var(--edge-primary);
}
</style>
