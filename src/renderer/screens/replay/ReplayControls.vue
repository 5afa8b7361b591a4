<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, onMounted, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import IconBack from '~icons/ph/caret-left-bold'
import IconForward from '~icons/ph/caret-right-bold'
import IconPause from '~icons/ph/pause-fill'
import IconPlay from '~icons/ph/play-fill'
import IconRoundBack from '~icons/ph/skip-back-fill'
import IconRoundForward from '~icons/ph/skip-forward-fill'
import { n } from '../../kit/i18n/numbers'
import AppButton from '../../kit/ui/AppButton.vue'
import { useAim } from '../../kit/ui/keys'
import { openDialogs } from '../../kit/ui/open-dialogs'
import type { Playback } from './playback'

const { playback } = defineProps<{ playback: Playback }>()
const emit = defineEmits<{ close: [] }>()
const { position, playing, rate, length, seek, step, stepRound, toggle, nextRate } = playback

const { t } = useI18n()
const slider = useTemplateRef('slider')
const aim = useAim()
const place = computed(() => t('replay.place', { move: n(position.value), moves: n(length) }))
const named = (key: string) => ({
  'aria-label': t(`replay.${key}`),
  title: t(`replay.${key}`),
  'data-testid': `replay-${key}`,
})

const KEYS: Record<string, () => void> = {
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  PageDown: () => stepRound(-1),
  PageUp: () => stepRound(1),
  Home: () => seek(0),
  End: () => seek(length),
  Escape: () => emit('close'),
}

function playOrPause({ repeat }: KeyboardEvent): void {
  slider.value?.focus({ preventScroll: true })
  if (!repeat) toggle()
}

// On the window, since a click on the board or the graph takes the focus away.
useEventListener('keydown', (event) => {
  const covered = [...openDialogs].at(-1)?.contains(slider.value) === false
  if (covered || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return
  const act = event.key === ' ' && !aim.isOnControl(event) ? playOrPause : KEYS[event.key]
  if (!act) return
  event.preventDefault()
  act(event)
  aim.drop()
})

onMounted(() => slider.value?.focus({ preventScroll: true }))
</script>

<template>
  <div class="panel controls" role="group" :aria-label="t('replay.controls')">
    <div class="row">
      <p aria-hidden="true">{{ place }}</p>
      <AppButton variant="ghost" size="small" data-testid="replay-rate" @click="nextRate">
        {{ t('replay.rate', { rate }) }}
      </AppButton>
    </div>
    <input
      ref="slider"
      type="range"
      autofocus
      min="0"
      :max="length"
      :value="position"
      :style="{ '--played': `${(100 * position) / Math.max(1, length)}%` }"
      :aria-label="t('replay.slider')"
      :aria-valuetext="place"
      data-testid="replay-slider"
      @input="seek(($event.target as HTMLInputElement).valueAsNumber)"
    />
    <div class="row buttons">
      <AppButton icon variant="ghost" v-bind="named('roundBack')" @click="stepRound(-1)"><IconRoundBack /></AppButton>
      <AppButton icon v-bind="named('back')" @click="step(-1)"><IconBack /></AppButton>
      <AppButton icon variant="primary" size="large" v-bind="named(playing ? 'pause' : 'play')" @click="toggle">
        <IconPause v-if="playing" /><IconPlay v-else />
      </AppButton>
      <AppButton icon v-bind="named('forward')" @click="step(1)"><IconForward /></AppButton>
      <AppButton icon variant="ghost" v-bind="named('roundForward')" @click="stepRound(1)"
        ><IconRoundForward
      /></AppButton>
    </div>
    <p class="keys">{{ t('replay.keys') }}</p>
  </div>
</template>

<style scoped>
.controls {
  display: grid;
  gap: 0.5rem;
  padding: 0.625rem 0.625rem 0.875rem;
}

.row {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.5rem;
  font-variant-numeric: tabular-nums;
}

.buttons {
  gap: 0.25rem;
  justify-content: center;
}

input {
  width: 100%;
  height: 28px;
  margin: 0;
  border-radius: 14px;
  appearance: none;
  background: linear-gradient(90deg, var(--accent) var(--played), var(--line-strong) 0) center / calc(100% - 8px) 6px
    no-repeat;
  outline-offset: 0;
  cursor: pointer;
}

input::-webkit-slider-thumb {
  width: 24px;
  height: 24px;
  border: 4px solid var(--accent);
  border-radius: 50%;
  appearance: none;
  background: #fff;
}

input::-moz-range-thumb {
  width: 16px;
  height: 16px;
  border: 4px solid var(--accent);
  border-radius: 50%;
  background: #fff;
}

.row p {
  padding-left: 0.25rem;
}

.keys {
  margin-top: 0.25rem;
  color: var(--text-soft);
  font-size: 0.75rem;
  text-align: center;
}

@media (hover: none), (max-width: 600px), (max-height: 500px) {
  .keys {
    display: none;
  }
}
</style>
