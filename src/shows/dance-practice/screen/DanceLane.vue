<script setup lang="ts">
import { computed } from 'vue'
import SparkBurst from '../../../renderer/kit/art/SparkBurst.vue'
import { TOKEN_COLOURS } from '../../../renderer/kit/art/token-colours'
import { t } from '../../../renderer/kit/i18n/i18n'
import { useLater, useSway } from '../../parts/screen/steps'
import type { OnStage } from '../../screens'
import { BEAT_MS, dancePractice, isFlawless, MOVES, ROW_LENGTHS, type Take } from '../dance-practice'
import DancingIdol from './DancingIdol.vue'
import RowMarks from './RowMarks.vue'

const { performer } = defineProps<{ performer: OnStage<Take> }>()
const beats = useSway(BEAT_MS)

const takesShown = useLater(() => performer.results.length, dancePractice.revealMs)
const isNew = computed(() => takesShown.value < performer.results.length)
/** Whoever tells no moves warms up, with steps that have nothing to do with their row. */
const pose = computed(() => {
  const take = performer.results.at(-1)
  if (take && isNew.value) return isFlawless(take) ? 'cheer' : 'stumble'
  if (performer.status === 'done') return 'cheer'
  if (performer.status !== 'playing') return 'rest'
  return MOVES[performer.progress[1] ?? -1] ?? ((beats.value + performer.seat) % 2 ? 'swayLeft' : 'swayRight')
})
const rows = computed(() =>
  ROW_LENGTHS.map((length, index) => {
    const take = performer.results[index]
    const danced = index === performer.results.length && !isNew.value ? (performer.progress[0] ?? 0) : 0
    return { length, filled: take?.right ?? danced, isBroken: take && !isFlawless(take) }
  }),
)
</script>

<template>
  <div class="lane cover flex-stack">
    <RowMarks v-for="row in rows" :key="row.length" v-bind="row" />
    <DancingIdol class="grow" :pose :look="performer.seat + 2" :hair="TOKEN_COLOURS[performer.token]" />
  </div>
  <div v-if="isNew && pose === 'cheer'" class="cover centred">
    <SparkBurst :sparks="12" size="2em" reach="7em" :seconds="1.2" />
    <b class="sticker">{{ t('shows.dance-practice.cheer') }}</b>
  </div>
</template>

<style scoped>
.lane {
  padding: var(--space-m);
}

[data-layout='tv'] .sticker {
  font-size: var(--text-2xl);
}
</style>
