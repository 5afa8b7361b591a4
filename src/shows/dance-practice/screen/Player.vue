<script setup lang="ts">
import { useTimeoutFn, whenever } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import SparkBurst from '../../../renderer/kit/art/SparkBurst.vue'
import { t } from '../../../renderer/kit/i18n/i18n'
import { playTune } from '../../../renderer/kit/sound/sound'
import CalmStage from '../../parts/screen/CalmStage.vue'
import StepScores from '../../parts/screen/StepScores.vue'
import type { PlayerEmits, PlayerProps } from '../../screens'
import { BEAT_MS, LEAD_IN_MS, type Move, MOVES, pointsFor, ROW_LENGTHS, type Take } from '../dance-practice'
import DancePad from './DancePad.vue'
import DancingIdol from './DancingIdol.vue'
import RowMarks from './RowMarks.vue'
import { FLAWLESS, MOVE_NOTES, STUMBLE, YOUR_GO } from './sounds'

const { task, results, isClosing } = defineProps<PlayerProps<Move[], Take>>()
const emit = defineEmits<PlayerEmits<Move[]>>()

const phase = ref<'waiting' | 'watching' | 'dancing' | 'cheer' | 'stumble'>('waiting')
const row = ref<Move[]>([])
/** How many moves have been shown, and then how many have been danced. */
const done = ref(0)
const move = ref<Move | null>(null)

const beat = useTimeoutFn(showNextMove, () => (done.value > 0 ? BEAT_MS : LEAD_IN_MS), { immediate: false })
const rest = useTimeoutFn(() => (move.value = null), BEAT_MS * 0.8, { immediate: false })
const pose = computed(() => (phase.value === 'cheer' || phase.value === 'stumble' ? phase.value : move.value))
const says = computed(() => {
  const isFinale = phase.value === 'watching' && row.value.length === ROW_LENGTHS.at(-1)
  return t(`shows.dance-practice.${isFinale ? 'finale' : phase.value}`, { done: done.value, length: row.value.length })
})

function strike(next: Move): void {
  move.value = next
  done.value++
  playTune(MOVE_NOTES[next])
  rest.start()
}

function showNextMove(): void {
  const next = row.value[done.value]
  if (next) {
    strike(next)
    return beat.start()
  }
  phase.value = 'dancing'
  done.value = 0
  playTune(YOUR_GO)
}

function dance(next: Move): void {
  if (phase.value !== 'dancing') return
  if (next !== row.value[done.value]) return handIn()
  strike(next)
  emit('progress', [done.value, MOVES.indexOf(next)])
  if (done.value === row.value.length) handIn()
}

function handIn(): void {
  if (phase.value !== 'dancing') return
  phase.value = done.value === row.value.length ? 'cheer' : 'stumble'
  playTune(phase.value === 'cheer' ? FLAWLESS : STUMBLE)
  emit('answer', row.value.slice(0, done.value))
}

function begin(next: Move[] | null): void {
  beat.stop()
  if (phase.value === 'watching' || phase.value === 'dancing') phase.value = 'waiting'
  if (!next) return
  row.value = next
  done.value = 0
  phase.value = 'watching'
  beat.start()
}

watch(() => task, begin, { immediate: true })
whenever(() => isClosing, handIn)
/** After a stumble, the pad shows what it should have been. */
const lit = computed(() => (phase.value === 'stumble' ? (row.value[done.value] ?? null) : move.value))
</script>

<template>
  <CalmStage :says data-testid="dance-practice" :data-phase="phase">
    <template #scores><StepScores :factors="ROW_LENGTHS.map(() => 1)" :points="results.map(pointsFor)" /></template>
    <div class="cover flex-stack">
      <DancingIdol class="grow" :pose="pose ?? 'rest'" />
      <RowMarks :length="row.length" :filled="done" :is-broken="phase === 'stumble'" />
    </div>
    <div class="cover centred">
      <SparkBurst v-if="phase === 'cheer'" :sparks="row.length * 2" size="2em" reach="8em" :seconds="1.2" />
    </div>
    <p class="visually-hidden" aria-live="assertive">{{ move && t(`shows.dance-practice.moves.${move}`) }}</p>
    <template #controls><DancePad :lit :is-open="phase === 'dancing'" @move="dance" /></template>
  </CalmStage>
</template>
