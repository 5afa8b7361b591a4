<script setup lang="ts">
import { computed } from 'vue'
import IconClock from '~icons/ph/clock-bold'
import { n, t } from '../../kit/i18n/i18n'
import { useSecondsLeft } from '../shown/seconds-left'
import StageChip from './StageChip.vue'
import { useTable } from '../shown/table'

const { state, info } = useTable()
const { game: seconds } = useSecondsLeft()

const last = computed(() => state.value.lastRound)
const number = computed(() => state.value.round)
const round = computed(() => {
  const { roundLimit } = info.rules
  if (last.value) return t('table.lastRound')
  return t(roundLimit ? 'table.roundOf' : 'table.round', { round: n(number.value), rounds: n(roundLimit ?? 0) })
})

/** Whole minutes until the last one, so that a waiting screen seldom has anything to draw. */
const time = computed(() => {
  if (typeof seconds.value !== 'number' || last.value) return null
  if (seconds.value < 60) return t('table.secondsLeft', { seconds: seconds.value })
  return t('table.minutesLeft', { minutes: n(Math.ceil(seconds.value / 60)) })
})
</script>

<template>
  <StageChip :urgent="last" data-testid="round">{{ round }}</StageChip>
  <StageChip v-if="time" data-testid="time-left"><IconClock aria-hidden="true" />{{ time }}</StageChip>
</template>
