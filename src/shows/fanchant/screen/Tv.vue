<script setup lang="ts">
import { useInterval } from '@vueuse/core'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Token } from '../../../protocol/room-view'
import SparkBurst from '../../../renderer/kit/art/SparkBurst.vue'
import { n } from '../../../renderer/kit/i18n/numbers'
import StageLanes from '../../parts/screen/StageLanes.vue'
import type { OnStage, TvProps } from '../../screens'
import type { Chant, Mark } from '../judging'
import ChantHeart from './ChantHeart.vue'
import FanRow from './FanRow.vue'
import HeartMosaic from './HeartMosaic.vue'

type Chanter = OnStage<Chant, Token>

const { performers } = defineProps<TvProps<Chant, Token>>()
const { t } = useI18n()
const beat = useInterval(540)

// Progress is the verse's points, the combo, and the marks so far.
const racing = computed(() => performers.map((each) => ({ ...each, score: each.score + (each.progress[0] ?? 0) })))
const comboOf = ({ progress, results }: Chanter): number => progress[1] ?? results.at(-1)?.bestCombo ?? 0
const marksOf = ({ results, progress }: Chanter): Mark[] => [
  ...results.flatMap(({ marks }) => marks),
  ...(progress.slice(2) as Mark[]),
]
</script>

<template>
  <StageLanes v-slot="{ performer }" :performers="racing">
    <div class="act cover centred">
      <b v-if="(performer.progress[1] ?? 0) > 1" :key="comboOf(performer)" class="sticker">
        {{ t('shows.fanchant.combo', [comboOf(performer)]) }}
      </b>
      <b
        v-else-if="!performer.progress.length && performer.results.length"
        :key="-performer.results.length"
        class="sticker points"
      >
        +{{ n(performer.results.at(-1)?.points ?? 0) }}
      </b>
      <HeartMosaic class="mosaic" :marks="marksOf(performer)" :together="performer.progress.length === 0" />
      <div v-if="performer.score > 0" :key="performer.score" class="burst centred">
        <SparkBurst :sparks="8" size="1.5em" reach="6em" :seconds="0.6" />
      </div>
      <div v-if="performer.status === 'playing'" class="rising inline">
        <ChantHeart v-for="nth in 3" :key="nth" :style="{ animationDelay: `${nth * -540}ms` }" />
      </div>
      <FanRow class="fans" :lit="comboOf(performer)" :beat="performer.status === 'playing' ? beat : 0" />
    </div>
  </StageLanes>
</template>

<style scoped>
.act {
  grid-template: 1fr minmax(0, 4fr) minmax(0, 1fr) minmax(0, 1.4fr) / minmax(0, 1fr);
  gap: 0;
}

b {
  font-size: var(--text-l);
}

[data-layout='tv'] b {
  font-size: var(--text-2xl);
}

.points {
  --light: var(--gold);
}

.mosaic,
.burst {
  grid-area: 2 / 1;
  width: 100%;
  height: 100%;
}

.burst {
  position: relative;
}

.rising {
  grid-row: 3;
  font-size: var(--text-2xl);
}

.rising > svg {
  opacity: 0;
  animation: rise 1620ms ease-out infinite;
}

.fans {
  grid-row: 4;
  width: 100%;
  height: 100%;
}

@keyframes rise {
  from {
    transform: translateY(150%) scale(0.5);
  }

  40% {
    opacity: 1;
  }

  to {
    transform: translateY(-120%);
  }
}

@media (prefers-reduced-motion: reduce) {
  .rising {
    display: none;
  }
}
</style>
