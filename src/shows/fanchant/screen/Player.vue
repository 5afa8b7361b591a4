<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import SparkBurst from '../../../renderer/kit/art/SparkBurst.vue'
import { n } from '../../../renderer/kit/i18n/numbers'
import { playTune } from '../../../renderer/kit/sound/sound'
import type { PlayerEmits, PlayerProps } from '../../screens'
import { fanchant } from '../fanchant'
import type { Chant, Verse } from '../judging'
import { useChanting } from './chanting'
import ChantHeart from './ChantHeart.vue'
import FanRow from './FanRow.vue'
import HeartLane from './HeartLane.vue'
import HeartMosaic from './HeartMosaic.vue'
import { CHEER } from './sounds'

const { task, results } = defineProps<PlayerProps<Verse, Chant>>()
const emit = defineEmits<PlayerEmits<number[]>>()
const { t } = useI18n()
const lane = useTemplateRef('lane')
const { verse, taps, beat, chant, marks, combo, verdict, tap } = useChanting(() => task, {
  frame: (ms) => lane.value?.moveTo(ms),
  end: (played) => emit('answer', played),
})

/** The verse that the host has yet to judge. */
const live = computed(() => (verse.value?.number === results.length ? chant.value : null))
const judged = computed(() => (live.value ? undefined : results.at(-1)))
const allMarks = computed(() => [...results.flatMap((each) => each.marks), ...(live.value ? marks.value : [])])
const isHit = computed(() => verdict.value === 'perfect' || verdict.value === 'good')

onKeyStroke([' ', 'Enter', 'f', 'j'], (event) => {
  event.preventDefault()
  if (!event.repeat) tap(event)
})
watch(marks, () => task && emit('progress', [chant.value?.points ?? 0, combo.value, ...marks.value]))
watch(judged, (now) => now?.points && playTune(CHEER))
</script>

<template>
  <div class="chant flex-stack display" @pointerdown="tap">
    <header class="inline spread text-xl">
      <span class="grow">{{ t(`shows.fanchant.verses.${verse?.number ?? 0}`) }}</span>
      <b data-testid="own-score">{{ n(fanchant.score(results) + (live?.points ?? 0)) }}</b>
      <HeartMosaic :marks="allMarks" />
    </header>
    <div v-if="judged" class="judged grow centred">
      <HeartMosaic :marks="allMarks" />
      <b class="sticker text-xl">+{{ n(judged.points) }}</b>
      <p class="text-l">
        {{
          judged.marks.every(Boolean) && !judged.strays
            ? t('shows.fanchant.full')
            : t('shows.fanchant.best', [judged.bestCombo])
        }}
      </p>
    </div>
    <HeartLane v-else ref="lane" class="grow" :verse :marks>
      <div :key="taps.length" class="burst centred">
        <template v-if="isHit">
          <ChantHeart class="popped" />
          <SparkBurst :sparks="verdict === 'perfect' ? 8 : 4" size="1.5em" reach="5.5em" :seconds="0.45" />
        </template>
      </div>
      <b :key="`${taps.length} ${marks.length}`" class="verdict text-xl" :class="verdict">
        {{ t(`shows.fanchant.${verdict ?? 'tap'}`) }}
      </b>
      <b v-if="combo > 1" :key="`combo ${combo}`" class="combo sticker text-xl">{{
        t('shows.fanchant.combo', [combo])
      }}</b>
    </HeartLane>
    <FanRow class="fans" :lit="judged?.bestCombo ?? combo" :beat />
  </div>
</template>

<style scoped>
.chant {
  --colour: var(--accent);
  height: 100%;
  cursor: pointer;
}

header {
  padding-inline: var(--space-l);
}

header > b,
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
  height: min(55vw, 28vh);
  animation: pop-in 0.4s var(--spring);
}

.burst,
.popped,
.verdict,
.combo {
  position: absolute;
  white-space: nowrap;
}

.popped {
  font-size: var(--heart);
  opacity: 0;
  animation: popped 0.25s ease-out;
}

.verdict {
  bottom: 102%;
  animation: pop-in 0.2s var(--spring);
}

.combo {
  top: 102%;
}

.stray,
.miss {
  color: var(--danger);
}

[data-layout='phone'] .verdict {
  inset: auto auto 0.5em 0;
}

[data-layout='phone'] .combo {
  inset: auto 0 0.6em auto;
}

@keyframes popped {
  from {
    opacity: 1;
  }

  to {
    transform: scale(2);
  }
}
</style>
