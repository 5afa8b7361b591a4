<script setup lang="ts">
// Each holds up a giant lightstick, which every hit lights a little more of, and lifts a little higher.
import { computed } from 'vue'
import SparkBurst from '../../../renderer/kit/art/SparkBurst.vue'
import { n, t } from '../../../renderer/kit/i18n/i18n'
import StageLanes from '../../parts/screen/StageLanes.vue'
import { useSway } from '../../parts/screen/steps'
import type { TvProps } from '../../screens'
import type { Chant, Mark } from '../judging'
import FanRow from './FanRow.vue'
import HeartMosaic from './HeartMosaic.vue'

/** A flawless show lifts it by almost half the lane. */
const POINTS_PER_PERCENT = 160

const { performers } = defineProps<TvProps<Chant>>()
const beat = useSway(540)

const racing = computed(() => performers.map((each) => ({ ...each, score: each.score + (each.progress[0] ?? 0) })))
/** By seat. Progress is the verse's points, the combo, and the marks so far. */
const acts = computed(() =>
  Object.fromEntries(
    performers.map(({ seat, status, results, progress: [points, combo = 0, ...told] }) => {
      const last = points === undefined ? results.at(-1) : undefined
      const news = combo > 1 ? t('shows.fanchant.combo', [combo]) : last && `+${n(last.points)}`
      const marks = [...results.flatMap((each) => each.marks), ...(told as Mark[])]
      return [seat, { news, marks, combo: last?.bestCombo ?? combo, beat: status === 'playing' ? beat.value : 0 }]
    }),
  ),
)
</script>

<template>
  <StageLanes v-slot="{ performer: { seat, score, status, progress } }" :performers="racing">
    <div class="act cover">
      <div class="lightstick cover" :style="{ transform: `translateY(${48 - score / POINTS_PER_PERCENT}%)` }">
        <b v-if="acts[seat]?.news" class="news sticker nowrap">{{ acts[seat].news }}</b>
        <div
          class="head relative centred fills"
          :style="{ rotate: status === 'playing' ? `${beat % 2 ? 4 : -4}deg` : '0deg' }"
        >
          <HeartMosaic class="cover fills" :marks="acts[seat]?.marks ?? []" :together="progress.length === 0" />
          <SparkBurst v-if="score > 0" :key="score" :sparks="8" size="1.5em" reach="7em" :seconds="0.6" />
        </div>
        <i />
      </div>
      <FanRow class="fans cover" :lit="acts[seat]?.combo ?? 0" :beat="acts[seat]?.beat ?? 0" />
    </div>
  </StageLanes>
</template>

<style scoped>
.act {
  clip-path: inset(-50% -50% 0);
}

.lightstick {
  display: grid;
  grid-template: 9% 32% 59% / 100%;
  place-items: end center;
  transition: transform 0.5s ease-out;
}

.head {
  z-index: 1;
  grid-row: 2;
  transform-origin: bottom;
  transition: rotate 0.5s ease-in-out;
}

i {
  grid-row: 3;
  width: 16%;
  height: 106%;
  border: 0.2em solid var(--text);
  background: linear-gradient(var(--gold) 12%, var(--ink) 12% 13%, var(--colour) 13%);
}

.fans {
  top: auto;
  width: 100%;
  height: 15%;
}
</style>
