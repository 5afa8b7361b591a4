<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, onMounted, useTemplateRef } from 'vue'
import IconBack from '~icons/ph/caret-left-bold'
import IconForward from '~icons/ph/caret-right-bold'
import IconPause from '~icons/ph/pause-fill'
import IconPlay from '~icons/ph/play-fill'
import IconRoundBack from '~icons/ph/skip-back-fill'
import IconRoundForward from '~icons/ph/skip-forward-fill'
import { n, t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import IconButton from '../../kit/ui/IconButton.vue'
import { useAim } from '../../kit/ui/keys'
import { openDialogs } from '../../kit/ui/open-dialogs'
import type { Playback } from './playback'

const { playback } = defineProps<{ playback: Playback }>()
const emit = defineEmits<{ close: [] }>()
const { position, playing, rate, length, seek, step, stepRound, toggle, nextRate } = playback

const slider = useTemplateRef('slider')
const aim = useAim()
const place = computed(() => t('replay.place', { move: n(position.value), moves: n(length) }))
const named = (key: string) => ({ label: t(`replay.${key}`), 'data-testid': `replay-${key}` })

const KEYS: Record<string, () => void> = {
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  PageDown: () => stepRound(-1),
  PageUp: () => stepRound(1),
  Home: () => seek(0),
  End: () => seek(length),
  Escape: () => emit('close'),
}

const takeKeys = () => slider.value?.focus({ preventScroll: true })

function playOrPause({ repeat }: KeyboardEvent): void {
  takeKeys()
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

onMounted(takeKeys)
defineExpose({ takeKeys })
</script>

<template>
  <div class="panel controls stack" role="group" :aria-label="t('replay.controls')">
    <div class="inline">
      <div class="grow">
        <p class="place" aria-hidden="true">{{ place }}</p>
        <input
          ref="slider"
          class="block full-width rounded"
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
      </div>
      <AppButton variant="ghost" size="small" data-testid="replay-rate" @click="nextRate">
        {{ t('replay.rate', { rate }) }}
      </AppButton>
    </div>
    <div class="inline gap-xs justify-centre">
      <IconButton :icon="IconRoundBack" v-bind="named('roundBack')" @press="stepRound(-1)" />
      <IconButton :icon="IconBack" variant="secondary" v-bind="named('back')" @press="step(-1)" />
      <IconButton
        :icon="playing ? IconPause : IconPlay"
        variant="primary"
        size="large"
        v-bind="named(playing ? 'pause' : 'play')"
        @press="toggle"
      />
      <IconButton :icon="IconForward" variant="secondary" v-bind="named('forward')" @press="step(1)" />
      <IconButton :icon="IconRoundForward" v-bind="named('roundForward')" @press="stepRound(1)" />
    </div>
    <p class="keys soft text-xs text-centre">{{ t('replay.keys') }}</p>
  </div>
</template>

<style scoped>
.controls {
  padding: var(--space-m) var(--space-m) var(--space-l);
}

.place {
  padding-left: var(--space-xs);
  font-variant-numeric: tabular-nums;
}

input {
  height: 28px;
  margin: 0;
  appearance: none;
  background: linear-gradient(90deg, var(--accent) var(--played), var(--line-strong) 0) center / 98% 6px no-repeat;
  outline-offset: 0;
  cursor: pointer;
}

input::-webkit-slider-thumb {
  width: 24px;
  height: 24px;
  border: 4px solid var(--accent);
  border-radius: 50%;
  appearance: none;
  background: var(--text);
}

input::-moz-range-thumb {
  width: 16px;
  height: 16px;
  border: 4px solid var(--accent);
  border-radius: 50%;
  background: var(--text);
}

.keys {
  display: var(--key-help, none);
}

@media (hover: none) {
  .keys {
    display: none;
  }
}
</style>
