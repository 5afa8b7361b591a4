<script setup lang="ts">
import { computed, onWatcherCleanup, useTemplateRef, watch } from 'vue'
import PopCoin from '../../kit/art/PopCoin.vue'
import StillArt from '../board/StillArt.vue'
import { n } from '../../kit/i18n/i18n'
import { anchor, anchorPoint } from '../shown/anchors'
import { useTable } from '../shown/table'
import { flightOf } from '../shown/flights'

const COINS = 6

const { motion } = useTable()
const sky = useTemplateRef('sky')
const flight = computed(() => motion.value && flightOf(motion.value.event))

// Measured before the event is drawn, while the browser still knows the layout.
watch(flight, fly, { flush: 'sync' })

function fly(): void {
  const now = flight.value
  const [from, to] = now ? [anchorPoint(now.from), anchorPoint(now.to)] : []
  if (!now || !from || !to || !motion.value) return
  const { ms } = motion.value
  const at = (share: number, x: number, y: number, scale: number) =>
    `translate(${from.x + (to.x - from.x) * share + x}px, ${from.y + (to.y - from.y) * share + y}px) scale(${scale})`

  const animations = [...(sky.value?.children ?? [])].map((flyer, index) => {
    const [x, y] = index === COINS ? [0, -20] : [Math.cos(index * 2.4) * 34, Math.sin(index * 2.4) * 26]
    const keyframes = [
      { transform: at(0, 0, 0, 0.4), opacity: 0, easing: 'ease-out' },
      { transform: at(0.12, x, y, 1.1), opacity: 1, offset: 0.3, easing: 'ease-in' },
      { transform: at(1, 0, 0, 0.7), opacity: 1 },
    ]
    return flyer.animate(keyframes, { duration: ms * 0.75, delay: (ms * 0.25 * index) / COINS })
  })
  const bounce = { transform: ['scale(1)', 'scale(1.16)', 'scale(1)'] }
  const arrival = anchor(now.to)?.animate(bounce, { duration: ms * 0.4, delay: ms * 0.6 })
  onWatcherCleanup(() => [...animations, arrival].forEach((animation) => animation?.cancel()))
}
</script>

<template>
  <div v-show="flight" ref="sky" class="sky text-2xl click-through" aria-hidden="true">
    <div v-for="coin in COINS" :key="coin" class="flyer"><StillArt :art="PopCoin" /></div>
    <div class="flyer">
      <b class="pill lit display text-s">{{ flight && n(flight.pops) }}</b>
    </div>
  </div>
</template>

<style scoped>
.sky {
  position: fixed;
  inset: 0;
  z-index: 5;
  overflow: hidden;
}

.flyer {
  position: absolute;
  top: -0.5em;
  left: -0.5em;
  display: flex;
  justify-content: center;
  width: 1em;
  height: 1em;
  opacity: 0;
}

b {
  padding-block: 0;
  box-shadow: 0 0 0 2px var(--ink);
}
</style>
