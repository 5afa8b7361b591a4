<script setup lang="ts">
// A show alone on this device, against two bots, for nothing.
import { useTimeoutFn } from '@vueuse/core'
import { computed, ref, shallowRef } from 'vue'
import { SHOW_PLACE_MS } from '../../../protocol/pacing'
import { Routine, settleAll } from '../../../shows/routine'
import type { Show } from '../../../shows/show'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import ShowAct from './ShowAct.vue'
import ShowCountdown from './ShowCountdown.vue'
import ShowPlaces from './ShowPlaces.vue'

const CAST = ['lightstick', 'bunny', 'star'] as const

const { show, note = '' } = defineProps<{ show: Show; note?: string }>()
const emit = defineEmits<{ close: [] }>()

const newRoutines = () => CAST.map(() => new Routine(show, Math.random))
const routines = shallowRef(newRoutines())
const phase = ref<'countdown' | 'performing' | 'over'>('countdown')
const task = shallowRef<unknown>(null)
const results = computed(() => routines.value[0]?.results ?? [])
const entries = computed(() =>
  CAST.map((token, index) => ({
    seat: index,
    token,
    status: 'playing' as const,
    results: routines.value[index]?.results ?? [],
    progress: [],
    name: index === 0 ? t('show.trial.you') : t('show.trial.bot', { number: index }),
    score: routines.value[index]?.score ?? 0,
  })),
)
const reveal = useTimeoutFn(goOn, () => show.revealMs, { immediate: false })

function settle(answer: unknown): void {
  const answers = routines.value.map((routine, index) => (index === 0 ? answer : routine.botAnswer('normal')))
  settleAll(routines.value, answers)
  routines.value = [...routines.value]
}

function hand(answer: unknown): void {
  if (task.value === null) return
  task.value = null
  settle(answer)
  reveal.start()
}

function goOn(): void {
  task.value = routines.value[0]?.task ?? null
  phase.value = task.value === null ? 'over' : 'performing'
  if (task.value === null) while (routines.value.some((routine) => routine.task !== null)) settle(null)
}

function again(): void {
  routines.value = newRoutines()
  phase.value = 'countdown'
}
</script>

<template>
  <AppDialog open :title="t(`shows.${show.name}.title`)" size="full" @update:open="emit('close')">
    <div class="trial cover flex-stack" data-testid="show-trial">
      <p class="note fine-print">{{ note || t('show.trial.note') }}</p>
      <ShowCountdown v-if="phase === 'countdown'" class="grow" :name="show.name" @done="goOn" />
      <ShowAct
        v-else-if="phase === 'performing'"
        class="grow"
        :show
        :task
        :results
        :performers="entries"
        @answer="hand"
        @late="hand(null)"
      />
      <div v-else class="grow stack centred gap-xl padded">
        <ShowPlaces :entries :step-ms="SHOW_PLACE_MS / 2" />
        <div class="cluster gap-l">
          <AppButton data-testid="trial-again" @click="again">{{ t('show.trial.again') }}</AppButton>
          <AppButton variant="primary" data-testid="trial-done" @click="emit('close')">
            {{ t('show.trial.done') }}
          </AppButton>
        </div>
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
.trial {
  font-size: max(1rem, 2.6vmin);
}

.note {
  padding-inline: var(--gutter);
}
</style>
