<script setup lang="ts">
// A pick takes two presses, so that neither a finger nor the mouse is left on the week for the next person to see.
import { whenever } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { t } from '../../../renderer/kit/i18n/i18n'
import { playTune } from '../../../renderer/kit/sound/sound'
import AppButton from '../../../renderer/kit/ui/AppButton.vue'
import CalmStage from '../../parts/screen/CalmStage.vue'
import { useLater, useShowKeys } from '../../parts/screen/steps'
import StepScores from '../../parts/screen/StepScores.vue'
import type { PlayerEmits, PlayerProps } from '../../screens'
import { ALL_WEEKS_MS, COMEBACK_FACTORS, type Release, WEEKS } from '../comeback-date'
import { ALONE, CLASH, COUNTDOWN, PICKED, SEALED } from './sounds'
import WeekCalendar from './WeekCalendar.vue'

const { task, results, performers, isClosing } = defineProps<PlayerProps<{ factor: number }, Release>>()
const emit = defineEmits<PlayerEmits<number>>()

const phase = ref<'picking' | 'sealed' | 'revealing'>(results.length > 0 ? 'revealing' : 'sealed')
const chosen = ref<number | null>(null)
const releasesSeen = useLater(() => results.length, ALL_WEEKS_MS)
const points = computed(() => results.slice(0, releasesSeen.value).map((release) => release.points))

const says = computed(() => {
  const release = results.at(-1)
  if (phase.value === 'picking') return task?.factor === 1 ? 'pick' : 'pickDouble'
  if (phase.value === 'sealed' || !release) return 'sealed'
  if (releasesSeen.value < results.length) return 'revealing'
  if (release.week === null) return 'missed'
  return release.points > 0 ? 'alone' : 'clashed'
})

function pick(week: number): void {
  if (phase.value !== 'picking') return
  chosen.value = week
  playTune(PICKED)
}

function seal(): void {
  if (phase.value !== 'picking' || chosen.value === null) return
  emit('answer', chosen.value)
  phase.value = 'sealed'
  chosen.value = null
  playTune(SEALED)
}

watch(
  () => results.length,
  () => {
    phase.value = 'revealing'
    playTune(COUNTDOWN)
  },
)
watch(releasesSeen, () => playTune(results.at(-1)?.points ? ALONE : CLASH))
watch(
  () => task,
  () => {
    chosen.value = null
    if (task) phase.value = 'picking'
    else if (phase.value === 'picking') phase.value = 'sealed'
  },
  { immediate: true },
)

whenever(() => isClosing, seal)
useShowKeys({ ...Object.fromEntries(WEEKS.map((week) => [week, () => pick(week)])), Enter: seal, ' ': seal })
</script>

<template>
  <CalmStage :says="t(`shows.comeback-date.${says}`)" data-testid="comeback-date">
    <template #scores><StepScores :factors="COMEBACK_FACTORS" :points /></template>
    <WeekCalendar
      :key="phase"
      :performers
      :is-revealing="phase === 'revealing'"
      :is-open="phase === 'picking'"
      :chosen="phase === 'revealing' ? results.at(-1)?.week : chosen"
      @pick="pick"
    />
    <template #controls>
      <AppButton variant="primary" size="large" :aria-disabled="chosen === null" data-testid="seal-week" @click="seal">
        {{ t('shows.comeback-date.seal') }}
      </AppButton>
    </template>
  </CalmStage>
</template>
