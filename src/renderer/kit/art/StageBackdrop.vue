<script setup lang="ts">
import { useId } from 'vue'
import { CROWD, FANS, LIGHT_COLOURS, STANDS } from './crowd'
import { disc, heart, sparkle } from './shapes'

/** Where each spotlight hangs and where it points, in hundredths of the width. */
const BEAMS = [
  { from: 4, to: 42, light: 1 },
  { from: 19, to: 6, light: 0 },
  { from: 33, to: 56, light: 3 },
  { from: 67, to: 44, light: 1 },
  { from: 81, to: 94, light: 0 },
  { from: 96, to: 58, light: 3 },
]
const BEAM_SPREADS = [14, 10.5, 6]
const GLITTER = Array.from({ length: 34 }, (_, n) =>
  sparkle((n * 617) % 1600, (n * n * 53 + 40) % 620, 3 + ((n * 7) % 6)),
).join('')

const id = useId()
</script>

<template>
  <div class="backdrop cover click-through" aria-hidden="true">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <linearGradient v-for="(colour, light) in LIGHT_COLOURS" :id="`${id}-beam-${light}`" :key="light" x2="0" y2="1">
        <stop :stop-color="colour" stop-opacity=".15" />
        <stop offset=".45" :stop-color="colour" stop-opacity=".05" />
        <stop offset="1" :stop-color="colour" stop-opacity="0" />
      </linearGradient>
      <g v-for="{ from, to, light } in BEAMS" :key="from" :fill="`url(#${id}-beam-${light})`">
        <path v-for="spread in BEAM_SPREADS" :key="spread" :d="`M${from} -3L${to - spread} 92h${2 * spread}z`" />
      </g>
    </svg>
    <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMin slice">
      <path :d="GLITTER" fill="#e6d2ff" opacity=".35" />
    </svg>
    <svg
      class="crowd"
      :viewBox="`0 0 ${CROWD.width} ${CROWD.height}`"
      preserveAspectRatio="xMidYMax slice"
      stroke-linecap="round"
    >
      <radialGradient v-for="(colour, light) in LIGHT_COLOURS" :id="`${id}-glow-${light}`" :key="light">
        <stop :stop-color="colour" stop-opacity=".6" />
        <stop offset=".45" :stop-color="colour" stop-opacity=".18" />
        <stop offset="1" :stop-color="colour" stop-opacity="0" />
      </radialGradient>
      <g v-for="({ dots, size, opacity }, row) in STANDS" :key="row" :stroke-width="size" :stroke-opacity="opacity">
        <path v-for="(d, light) in dots" :key="light" :d :stroke="LIGHT_COLOURS[light]" />
      </g>
      <g v-for="{ place, light, isHeart } in FANS" :key="place" :transform="place">
        <circle cy="-27" r="38" :fill="`url(#${id}-glow-${light})`" />
        <path d="M0 0v-18" stroke="#8a6bcf" stroke-width="5" />
        <path :d="isHeart ? heart(0, -27, 12) : disc(0, -27, 10)" :fill="LIGHT_COLOURS[light]" />
        <path :d="isHeart ? heart(0, -27, 6) : sparkle(0, -27, 7)" fill="#fff" opacity=".85" />
      </g>
      <path :d="FANS.map((fan) => fan.arm).join('')" fill="none" stroke="#11062b" stroke-width="12" />
      <path v-for="{ body } in FANS" :key="body" :d="body" fill="#11062b" />
    </svg>
  </div>
</template>

<style scoped>
.backdrop {
  z-index: -1;
  overflow: hidden;
  border-radius: inherit;
  background:
    radial-gradient(75% 34% at 50% 100%, #8a2fc2a6, #8a2fc200),
    radial-gradient(60% 55% at 50% 30%, #4a1fa380, #4a1fa300), linear-gradient(#150832, #220e52 60%, #2c1066);

  /* A layer of its own is painted once, whatever moves above it. */
  will-change: transform;
}

svg {
  position: absolute;
  bottom: 0;
  left: 0;
  width: 100%;
  height: 100%;
}

.crowd {
  height: 40%;
  overflow: visible;
}

@media (forced-colors: active) {
  .backdrop {
    display: none;
  }
}

/* Behind a whole page, which scrolls over it. */
.behind-page {
  position: fixed;
  z-index: -2;
}
</style>
