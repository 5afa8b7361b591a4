<script setup lang="ts">
// The frame around every show, on every screen. Its slots take the screen's own menu and banners.
import { useEventListener } from '@vueuse/core'
import { computed, onMounted, onScopeDispose, useTemplateRef } from 'vue'
import type { QuestionOf } from '../../../engine/question'
import { STAKES } from '../../../engine/rules/shows'
import { showNamed } from '../../../shows/catalogue'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import { t } from '../../kit/i18n/i18n'
import { isolated, popsText } from '../../kit/i18n/wording'
import { useSettings } from '../../kit/settings/settings'
import { useAim } from '../../kit/ui/keys'
import { useNotices } from '../../kit/ui/notices'
import { openDialogs } from '../../kit/ui/open-dialogs'
import { eventText } from '../log/log-text'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'
import { anchor } from '../shown/anchors'
import { useTable } from '../shown/table'
import { useShow } from './show-store'
import ShowResult from './ShowResult.vue'
import ShowRun from './ShowRun.vue'

const { question } = defineProps<{ question: QuestionOf<'show'> }>()
const [room, store, aim] = [useRoom(), useShow(), useAim()]
const [match, settings, notices] = [useMatch(), useSettings(), useNotices()]
const { info, beat, skip } = useTable()

const judged = computed(() => (beat.value?.event.type === 'showJudged' ? beat.value.event : null))
const show = computed(() => showNamed(judged.value?.name ?? store.view?.name))
const isAsked = computed(() => store.parts.some(({ status }) => status === 'unready'))
const stake = computed(() => {
  const [one, other] = question.seats.map((seat) => isolated(info.players[seat]?.name))
  return t(`show.stake.${question.occasion}`, { one, other, pops: popsText(STAKES[question.occasion]) })
})

// At instant speed nothing is acted out, so the places come as a notice.
onScopeDispose(
  match.onUpdate(({ events: [first] }) => {
    if (first?.type === 'showJudged' && settings.chosen.speed === 'instant') notices.show(eventText(first, info))
  }),
)

// The button that had the focus lies hidden now, and must not keep Space and Enter.
const stage = useTemplateRef('stage')
onMounted(() => stage.value?.focus({ preventScroll: true }))

useEventListener('keydown', (event) => {
  if (openDialogs.size > 0 || event.repeat) return
  if (event.key === 'Escape') skip()
  if ([' ', 'Enter'].includes(event.key) && !aim.isOnControl(event)) anchor('ready')?.click()
})
</script>

<template>
  <section
    ref="stage"
    tabindex="-1"
    class="show-stage flex-stack"
    data-own-keys
    data-reveals
    data-testid="show"
    :data-occasion="question.occasion"
  >
    <StageBackdrop />
    <header class="inline" :class="{ lit: isAsked }">
      <div class="grow">
        <h2 class="text-l ellipsis">
          {{ t(`show.occasion.${question.occasion}`) }}{{ show ? ` · ${t(`shows.${show.name}.title`)}` : '' }}
        </h2>
        <p class="stake wraps">{{ stake }}</p>
      </div>
      <slot name="menu" />
    </header>
    <slot name="banners" />
    <ShowResult v-if="judged && beat" class="result grow" :event="judged" :ms="beat.ms" />
    <ShowRun v-else-if="store.view && show" :key="store.view.id" class="grow" :view="store.view" :show />
    <p v-else class="grow centred display text-xl padded">{{ room.view?.paused ? t('show.paused') : '' }}</p>
  </section>
</template>

<style scoped>
.show-stage {
  overflow: hidden;
  outline: none;
  background: var(--night);
  isolation: isolate;
  touch-action: manipulation;
}

.show-stage > :first-child {
  position: absolute;
  inset: 0;
  z-index: -1;
  opacity: 0.45;
}

header {
  --light: var(--lamp-asked);
  padding: var(--space-xs) var(--space-xs) var(--space-xs) var(--space-l);
}

.stake {
  font-size: var(--stake-size, var(--text-s));
}

.result {
  font-size: var(--result-size, var(--text-l));
}
</style>
