<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { t } from '../../../renderer/kit/i18n/i18n'
import { playTune } from '../../../renderer/kit/sound/sound'
import AppButton from '../../../renderer/kit/ui/AppButton.vue'
import CalmStage from '../../parts/screen/CalmStage.vue'
import { useLater, useShowKeys } from '../../parts/screen/steps'
import StepScores from '../../parts/screen/StepScores.vue'
import type { PlayerEmits, PlayerProps } from '../../screens'
import {
  CARD_WORTHS,
  type Choice,
  emptyHaul,
  type Haul,
  HAUL_FACTORS,
  haulsOf,
  pointsFor,
  TEAR_MS,
} from '../album-pull'
import AlbumReveal from './AlbumReveal.vue'
import CardBinder from './CardBinder.vue'
import { DUPLICATE, KEPT, newCard, TEAR } from './sounds'

const { task, results } = defineProps<PlayerProps<Haul, Haul>>()
const emit = defineEmits<PlayerEmits<Choice>>()

/** From the latest task or result, whichever came last. */
const haul = ref(results.at(-1) ?? emptyHaul(0))
const played = () => results.length
const stepsSeen = useLater(played, TEAR_MS)
const seen = computed(() => results.slice(0, stepsSeen.value))
const isTearing = computed(() => stepsSeen.value < results.length)
const inBinder = ref(haul.value)
const isAsked = ref(false)
const mayKeep = computed(() => isAsked.value && haul.value.cards.length > 0)

const says = computed(() => {
  const { number } = haul.value
  return t(`shows.album-pull.${HAUL_FACTORS[number] === 1 ? 'haul' : 'doubleHaul'}`, {
    number: number + 1,
    all: HAUL_FACTORS.length,
  })
})

function choose(choice: Choice): void {
  if (!isAsked.value) return
  isAsked.value = false
  playTune(choice === 'open' ? TEAR : KEPT)
  emit('answer', choice)
}

function sound({ state, cards }: Haul): void {
  if (state === 'spoilt') playTune(DUPLICATE)
  if (state === 'open') playTune(newCard(CARD_WORTHS[cards.at(-1) ?? 0] ?? 0, cards.length))
}

watch(played, () => (haul.value = results.at(-1) ?? haul.value))
watch(stepsSeen, () => sound((inBinder.value = haul.value)))
watch(
  () => task,
  () => {
    isAsked.value = task !== null
    if (task) inBinder.value = haul.value = task
  },
  { immediate: true },
)

const open = () => choose('open')
const keep = () => mayKeep.value && choose('keep')
useShowKeys({ ' ': open, Enter: open, S: keep })
</script>

<template>
  <CalmStage :says data-testid="album-pull">
    <template #scores><StepScores :factors="HAUL_FACTORS" :points="haulsOf(seen).map(pointsFor)" /></template>
    <AlbumReveal :haul :is-sealed="!isTearing" shape="wide" role="status" @click="open" />
    <template #controls>
      <CardBinder :haul="inBinder" />
      <p class="risk display text-centre" :class="{ invisible: inBinder.state !== 'open' }" role="status">
        {{ t('shows.album-pull.risk', { held: inBinder.cards.length, all: CARD_WORTHS.length }) }}
      </p>
      <div class="choices inline">
        <AppButton class="grow" variant="gold" :aria-disabled="!mayKeep" data-testid="keep-haul" @click="keep">
          {{ t('shows.album-pull.keep', { points: pointsFor(inBinder) }) }}
        </AppButton>
        <AppButton class="grow" variant="primary" :aria-disabled="!isAsked" data-testid="open-album" @click="open">
          {{ t('shows.album-pull.open') }}
        </AppButton>
      </div>
    </template>
  </CalmStage>
</template>

<style scoped>
.choices {
  min-width: min(20em, 90vw);
}

.choices > * {
  min-height: 3.25em;
  padding-inline: var(--space-m);
}
</style>
