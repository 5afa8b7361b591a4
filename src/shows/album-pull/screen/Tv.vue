<script setup lang="ts">
import type { Token } from '../../../protocol/room-view'
import StageLanes from '../../parts/screen/StageLanes.vue'
import { useLater } from '../../parts/screen/steps'
import StepScores from '../../parts/screen/StepScores.vue'
import type { TvProps } from '../../screens'
import { emptyHaul, type Haul, HAUL_FACTORS, haulsOf, pointsFor, TEAR_MS } from '../album-pull'
import AlbumReveal from './AlbumReveal.vue'
import CardBinder from './CardBinder.vue'

const { performers } = defineProps<TvProps<Haul, Token>>()
const seen = useLater(() => performers, TEAR_MS)
const latestOf = (seat: number): readonly Haul[] => performers.find((each) => each.seat === seat)?.results ?? []
</script>

<template>
  <StageLanes v-slot="{ performer: { seat, results } }" :performers="seen">
    <div class="cover flex-stack">
      <StepScores :factors="HAUL_FACTORS" :points="haulsOf(results).map(pointsFor)" />
      <div class="album grow">
        <AlbumReveal
          :haul="latestOf(seat).at(-1) ?? emptyHaul(0)"
          :is-sealed="latestOf(seat).length === results.length"
        />
      </div>
      <div class="binder"><CardBinder :haul="results.at(-1) ?? emptyHaul(0)" /></div>
    </div>
  </StageLanes>
</template>

<style scoped>
.album {
  position: relative;
}

/* A phone has room for the album alone. */
:is([data-layout='phone'], [data-layout='sideways']) .binder {
  display: none;
}
</style>
