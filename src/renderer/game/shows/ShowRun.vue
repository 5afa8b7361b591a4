<script setup lang="ts">
// One run of a show on this screen: its own people perform, and watch the rest.
import { computed, watch } from 'vue'
import type { ShowView } from '../../../protocol/shows'
import type { OnStage } from '../../../shows/screens'
import type { Show } from '../../../shows/show'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import { isolated, listText } from '../../kit/i18n/wording'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import { openDialogs } from '../../kit/ui/open-dialogs'
import { useTable } from '../shown/table'
import { usePerformance } from './performance'
import { screenOf } from '../show-parts/show-screens'
import { useShow } from './show-store'
import ShowAct from '../show-parts/ShowAct.vue'
import ShowCountdown from '../show-parts/ShowCountdown.vue'
import ShowReady from './ShowReady.vue'

const SEEN_AS: Record<string, OnStage<unknown>['status']> = {
  begun: 'playing',
  answered: 'answered',
  done: 'done',
}

const { view, show } = defineProps<{ view: ShowView; show: Show }>()
const store = useShow()
const { players } = useTable()
const { phase, part, task, msLeft, isForfeit, answer, tell, goOn } = usePerformance(view.id, show)
const holder = computed(() => players.value[part.value?.seat ?? -1])
const isLastToPick = computed(() => store.parts.every(({ status }) => status !== 'queued'))

const performers = computed(() =>
  view.performers.flatMap(({ seat, status, results, score }): OnStage<unknown> | [] => {
    const player = players.value[seat ?? -1]
    if (seat === null || !player) return []
    const told = store.progress[seat]
    const progress = told?.step === results.length ? told.progress : []
    const { name, token } = player
    return { seat, name, token, status: SEEN_AS[status] ?? 'waiting', results, progress, score }
  }),
)

const note = computed(() => {
  if (isForfeit.value) return t('refusals.noSecondTry')
  const names = store.seated.flatMap(({ seat, byBot }) => (byBot ? isolated(players.value[seat ?? -1]?.name) : []))
  if (names.length === 0) return ''
  return store.seated.length > 1 ? t('show.botPlaysFor', { name: listText(names) }) : t('show.botPlays')
})

// Whatever lies open would cost a performer the show.
watch(
  () => phase.value === 'watching',
  () => store.parts.some(({ status }) => status !== 'done') && openDialogs.forEach((dialog) => dialog.close()),
  { immediate: true },
)
</script>

<template>
  <div class="flex-stack" :data-phase="view.countMsLeft === null ? phase : 'ready'" :data-show="show.name">
    <p v-if="note" class="note pill text-gold text-centre" role="status" data-testid="show-note">{{ note }}</p>
    <ShowReady v-if="view.countMsLeft !== null" class="grow" :show />
    <div v-else-if="phase === 'handover' && holder" :key="holder.id" class="grow centred gap-xl">
      <TokenArt class="text-5xl" :token="holder.token" />
      <h3 class="text-2xl wraps padded">{{ t('show.handover.pass', { name: isolated(holder.name) }) }}</h3>
      <p v-if="show.together" class="soft">{{ t(isLastToPick ? 'show.handover.last' : 'show.handover.secret') }}</p>
      <ArmedButton
        :does="holder.id"
        variant="primary"
        size="large"
        data-anchor="ready"
        data-testid="show-take-over"
        @press="goOn"
      >
        {{ t('show.ready') }}
      </ArmedButton>
    </div>
    <ShowCountdown v-else-if="phase === 'countdown'" class="grow" :name="show.name" @done="goOn" />
    <ShowAct
      v-else-if="phase === 'performing' && part"
      :key="part.seat ?? 'along'"
      class="grow"
      :show
      :task
      :ms-left
      :results="part.results"
      :performers
      @answer="answer"
      @progress="tell"
    />
    <div v-else class="relative grow" data-testid="show-live">
      <div class="cover fitted"><component :is="screenOf(show.name, 'Tv')" :performers /></div>
    </div>
  </div>
</template>

<style scoped>
.note {
  align-self: center;
}
</style>
