<script setup lang="ts">
// A show's own Player, with what every show needs around it.
import { clamp, useCountdown } from '@vueuse/core'
import { computed, onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import type { PlayerProps } from '../../../shows/screens'
import type { Show } from '../../../shows/show'
import { t } from '../../kit/i18n/i18n'
import { usePresses } from '../../kit/ui/presses'
import { noteMet } from './met-shows'
import { screenOf } from './show-screens'

const { show, task, msLeft = Infinity } = defineProps<PlayerProps<unknown, unknown> & { show: Show; msLeft?: number }>()
const emit = defineEmits<{ answer: [answer: unknown]; progress: [progress: number[]]; late: [] }>()
const root = useTemplateRef('root')

/** A show against the clock keeps its own time. */
const allowed = computed(() => (show.calm && task !== null ? Math.floor(show.allowedMs(task) / 1000) : 0))
const { remaining, start, stop } = useCountdown(0, { onComplete: () => emit('late') })
const isLate = computed(() => allowed.value > 0 && remaining.value === 0)
watch(
  () => task,
  () => (allowed.value > 0 ? start(clamp(Math.floor(msLeft / 1000), 1, allowed.value)) : stop()),
  { immediate: true },
)

noteMet(show.name)
// Space and Enter must not press the button that led here.
onMounted(() => root.value?.contains(document.activeElement) || root.value?.focus({ preventScroll: true }))
onBeforeUnmount(usePresses().cutOff)
</script>

<template>
  <div
    ref="root"
    class="act flex-stack"
    tabindex="-1"
    data-unguarded
    data-testid="show-act"
    :data-open="task !== null && !isLate"
  >
    <div v-if="show.calm" class="time relative" role="timer" :aria-label="t('show.seconds', { seconds: remaining })">
      <i
        v-if="allowed"
        class="cover lit"
        :style="{ transform: `scaleX(${Math.max(0, remaining - 1) / (allowed - 1)})` }"
      />
    </div>
    <div class="relative grow">
      <div class="cover fitted">
        <component
          :is="screenOf(show.name, 'Player')"
          :task="isLate ? null : task"
          :is-closing="allowed > 0 && remaining === 1"
          :results
          :performers
          @answer="isLate || emit('answer', $event)"
          @progress="emit('progress', $event)"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.act {
  outline: none;
  touch-action: none;
  user-select: none;
  -webkit-touch-callout: none;
}

.time {
  height: 0.5em;
  margin-inline: var(--space-l);
  overflow: hidden;
  border-radius: var(--radius-round);
  background: var(--line);
}

i {
  transform-origin: left;
  transition: transform 1s linear;
}
</style>
