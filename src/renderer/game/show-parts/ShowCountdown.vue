<script setup lang="ts">
import { useCountdown, useIntervalFn } from '@vueuse/core'
import { SHOW_COUNTDOWN } from '../../../protocol/pacing'
import { t } from '../../kit/i18n/i18n'
import { playSound } from '../../kit/sound/sound'

defineProps<{ name: string }>()
const emit = defineEmits<{ done: [] }>()
const { remaining } = useCountdown(SHOW_COUNTDOWN.from, {
  scheduler: (tick) => useIntervalFn(tick, SHOW_COUNTDOWN.beatMs),
  onTick: () => playSound('tick'),
  onComplete: () => emit('done'),
})
</script>

<template>
  <div class="centred gap-xl" data-testid="show-countdown">
    <b :key="remaining" class="sticker text-6xl" role="timer">{{ Math.max(1, remaining) }}</b>
    <p class="display text-xl padded">{{ t(`shows.${name}.line`) }}</p>
  </div>
</template>

<style scoped>
b {
  min-width: 1.5em;
}

p {
  max-width: 22em;
}
</style>
