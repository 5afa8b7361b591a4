<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import SparkBurst from '../../../renderer/kit/art/SparkBurst.vue'
import { n, t } from '../../../renderer/kit/i18n/i18n'
import { playTune } from '../../../renderer/kit/sound/sound'
import { useShowKeys } from '../../parts/screen/steps'
import type { PlayerEmits, PlayerProps } from '../../screens'
import { fanchant } from '../fanchant'
import type { Chant, Verse } from '../judging'
import { useChanting } from './chanting'
import FanRow from './FanRow.vue'
import HeartLane from './HeartLane.vue'
import HeartMosaic from './HeartMosaic.vue'
import { CHEER } from './sounds'

const { task, results } = defineProps<PlayerProps<Verse, Chant>>()
const emit = defineEmits<PlayerEmits<number[]>>()
const lane = useTemplateRef('lane')
const { verse, taps, beat, chant, marks, combo, verdict, tap } = useChanting(() => task, {
  frame: (ms) => lane.value?.moveTo(ms),
  end: (played) => emit('answer', played),
})

/** The verse that the host has yet to judge. */
const live = computed(() => (verse.value?.number === results.length ? chant.value : null))
const judged = computed(() => (live.value ? undefined : results.at(-1)))
const isFullCombo = computed(() => judged.value?.marks.every(Boolean) && !judged.value.strays)
const allMarks = computed(() => [...results.flatMap((each) => each.marks), ...(live.value ? marks.value : [])])

useShowKeys({ ' ': tap, Enter: tap, F: tap, J: tap })
watch(marks, () => task && emit('progress', [chant.value?.points ?? 0, combo.value, ...marks.value]))
watch(judged, (now) => now?.points && playTune(CHEER))
</script>

<template>
  <div class="chant flex-stack display" @pointerdown="tap">
    <header class="inline spread padded text-xl">
      <span class="grow">{{ t(`shows.fanchant.verses.${verse?.number ?? 0}`) }}</span>
      <b class="text-gold" data-testid="own-score">{{ n(fanchant.score(results) + (live?.points ?? 0)) }}</b>
      <HeartMosaic :marks="allMarks" />
    </header>
    <div v-if="judged" class="judged grow centred">
      <HeartMosaic class="pops-in" :marks="allMarks" />
      <b class="sticker">+{{ n(judged.points) }}</b>
      <p class="text-l">{{ t(`shows.fanchant.${isFullCombo ? 'full' : 'best'}`, [judged.bestCombo]) }}</p>
    </div>
    <HeartLane v-else ref="lane" class="grow" :verse :marks>
      <div v-if="verdict === 'perfect' || verdict === 'good'" :key="taps.length" class="burst centred">
        <SparkBurst :sparks="verdict === 'perfect' ? 8 : 4" size="1.5em" reach="5.5em" :seconds="0.45" />
      </div>
      <b :key="`${taps.length} ${marks.length}`" class="verdict text-xl" :class="verdict">
        {{ t(`shows.fanchant.${verdict ?? 'tap'}`) }}
      </b>
      <b v-if="combo > 1" :key="`combo ${combo}`" class="combo sticker">{{ t('shows.fanchant.combo', [combo]) }}</b>
    </HeartLane>
    <FanRow class="fans" :lit="judged?.bestCombo ?? combo" :beat />
  </div>
</template>

<style scoped>
.chant {
  --colour: var(--accent);
  cursor: pointer;
}

.perfect {
  color: var(--gold);
}

header > svg {
  height: 1.6em;
}

.fans {
  height: 15%;
}

.judged > svg {
  height: min(65vw, 32vh);
}

.burst,
.verdict,
.combo {
  position: absolute;
  white-space: nowrap;
  animation: bump 0.2s ease-out;
}

.verdict {
  bottom: 102%;
}

.combo {
  top: 102%;
}

.stray,
.miss {
  color: var(--danger);
}

[data-layout='phone'] .verdict {
  inset: auto auto 1.4em -0.5em;
}

[data-layout='phone'] .combo {
  inset: auto -0.5em 1.4em auto;
}
</style>
