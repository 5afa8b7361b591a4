<script setup lang="ts">
import { t } from '../../../renderer/kit/i18n/i18n'
import { useLayout } from '../../../renderer/kit/ui/layout'
import StageLanes from '../../parts/screen/StageLanes.vue'
import { useLater } from '../../parts/screen/steps'
import StepScores from '../../parts/screen/StepScores.vue'
import type { TvProps } from '../../screens'
import { CARD_WORTHS, emptyHaul, type Haul, HAUL_FACTORS, haulsOf, pointsFor, TEAR_MS } from '../album-pull'
import AlbumReveal from './AlbumReveal.vue'
import IdolCard from './IdolCard.vue'

const { performers } = defineProps<TvProps<Haul>>()
const { layout } = useLayout()

/** All but the album itself waits for the card to come out. */
const seen = useLater(() => performers, TEAR_MS)
const stepsOf = (seat: number): readonly Haul[] => performers.find((each) => each.seat === seat)?.results ?? []
const latest = (steps: readonly Haul[]): Haul => steps.at(-1) ?? emptyHaul(0)

/** From right to left, so that no card covers another's worth. */
function fanned(index: number, { length }: number[]): string {
  const apart = Math.min(64, 140 / Math.max(1, length - 1))
  return `translate(${((length - 1) / 2 - index) * apart})`
}
</script>

<template>
  <StageLanes v-slot="{ performer: { seat, results } }" :performers="seen">
    <div class="cover flex-stack">
      <StepScores :factors="HAUL_FACTORS" :points="haulsOf(results).map(pointsFor)" />
      <div class="relative grow">
        <AlbumReveal
          :haul="latest(stepsOf(seat))"
          :is-sealed="stepsOf(seat).length === results.length"
          :shape="performers.length > 3 ? 'tall' : 'wide'"
        />
      </div>
      <template v-if="layout === 'tv' || layout === 'laptop'">
        <svg class="held" :class="latest(results).state" viewBox="-70 0 200 84" aria-hidden="true">
          <IdolCard
            v-for="(card, index) in latest(results).cards"
            :key="index"
            :card
            :transform="fanned(index, latest(results).cards)"
          />
        </svg>
        <p class="display text-l text-centre" :class="{ invisible: latest(results).state !== 'open' }">
          {{ t('shows.album-pull.riskShare', { percent: (100 * latest(results).cards.length) / CARD_WORTHS.length }) }}
        </p>
      </template>
    </div>
  </StageLanes>
</template>

<style scoped>
.held {
  max-height: 6em;
}

.held.spoilt {
  opacity: 0.35;
}
</style>
