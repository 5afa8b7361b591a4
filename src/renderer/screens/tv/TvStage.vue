<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import IconPause from '~icons/ph/pause-circle-fill'
import LogoArt from '../../kit/art/LogoArt.vue'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import StillArt from '../../game/board/StillArt.vue'
import { usePeople } from '../../game/seats/people'
import { t } from '../../kit/i18n/i18n'
import { isolated } from '../../kit/i18n/wording'
import { useLasting } from '../../kit/ui/lasting'
import { useRoom } from '../../game/session/room-store'
import { eventText } from '../../game/log/log-text'
import RivalLine from '../../game/rivals/RivalLine.vue'
import { useShownRemark } from '../../game/rivals/shown-remark'
import { isTold, sinceRoll } from '../../game/shown/recent-events'
import DicePair from '../../game/stage/DicePair.vue'
import DrawnCard from '../../game/stage/DrawnCard.vue'
import { useTable } from '../../game/shown/table'
import { useInstantSounds } from './instant-sounds'
import { stagingOf } from './moment-words'
import { useShownMoment } from '../../game/moments/shown-moment'
import { TV_QUESTIONS } from './tv-questions'
import TvFeature from './TvFeature.vue'
import TvFit from './TvFit.vue'
import TvHeadline from './TvHeadline.vue'
import TvLights from './TvLights.vue'
import TvMoment from './TvMoment.vue'
import TvNudge from './TvNudge.vue'
import TvTrade from './TvTrade.vue'
import TvTitle from './TvTitle.vue'

const DAWDLING_MS = 20_000
const MOMENT_MS = { large: 2800, full: 4500 }

const room = useRoom()
const people = usePeople()
const table = useTable()
const { info, state, question, frame, beat, card, tellable, players, awaited, openOffer: proposal } = table
const moment = useShownMoment(table, ({ size }) => MOMENT_MS[size])
const staging = computed(() => moment.value && stagingOf(moment.value, info))
const remark = useShownRemark()
useInstantSounds()

/** Two moments of one kind in a row each make their entrance. */
const entrances = ref(0)
watch(moment, () => entrances.value++)

const thrown = computed(() => beat.value?.event.type === 'diceRolled' || !!state.value.turn?.hasRolled)

const dawdling = useLasting(() => !people.standstill && frame.value.moves + 1, DAWDLING_MS)
/** The person whom the friends on the sofa should give a poke. */
const nudged = computed(() => {
  const person = players.value[awaited.value[0] ?? -1]
  const isDue = person && !person.bot && !person.standIn && !person.mine && !beat.value
  return isDue && (person.away || dawdling.value) ? person : null
})

const asking = computed(() => {
  const kind = question.value?.kind ?? 'turn'
  // A bias need not be picked, so it gives way to all else that happens.
  return kind === 'bias' && (beat.value || proposal.value || nudged.value?.away) ? null : TV_QUESTIONS[kind].feature
})

/** The one thing in the middle of the stage, the most pressing first. */
const feature = computed(() => {
  const shown = {
    paused: room.view?.paused,
    moment: moment.value,
    question: asking.value,
    card: card.value?.fresh && !nudged.value && (beat.value || !proposal.value),
    proposal: proposal.value,
    nudge: nudged.value,
  }
  return (Object.keys(shown) as (keyof typeof shown)[]).find((name) => shown[name]) ?? 'dice'
})

const covered = computed(() => feature.value === 'moment' && asking.value && question.value?.kind !== 'bias')

/** What happens now or happened last in this turn. */
const news = computed(() => {
  const shown = feature.value === 'question' ? question.value?.kind : feature.value
  if (!['dice', 'debt', 'card'].includes(shown ?? '')) return ''
  const event = sinceRoll(tellable.value).findLast((told) => isTold(told))
  return event && event.type !== 'debtOpened' && event.type !== 'cardDrawn' ? eventText(event, info) : ''
})
</script>

<template>
  <div class="tv-stage" :class="{ busy: feature !== 'dice', covered }">
    <StageBackdrop />
    <TvLights
      v-if="feature === 'moment' && moment?.size === 'full' && staging"
      :key="entrances"
      :colour="staging.colour"
      :sad="staging.sad"
    />
    <header class="inline">
      <TvHeadline />
      <DicePair v-if="feature !== 'dice'" class="aside" :class="{ spent: !thrown }" />
    </header>
    <TvFit class="middle">
      <TvFeature v-if="feature === 'paused'" data-testid="tv-paused">
        <IconPause aria-hidden="true" />
        <TvTitle>{{ t('table.wait.paused') }}</TvTitle>
      </TvFeature>
      <TvMoment v-else-if="feature === 'moment' && moment && staging" :key="entrances" :moment :staging />
      <component :is="asking" v-else-if="feature === 'question'" :question />
      <DrawnCard
        v-else-if="feature === 'card' && card"
        class="card"
        :drawn="card.drawn"
        size="medium"
        data-anchor="card"
      />
      <TvFeature v-else-if="feature === 'proposal' && proposal" data-testid="open-offer">
        <TvTitle class="asks">{{ t('tv.trade.asks', { name: isolated(info.players[proposal.to]?.name) }) }}</TvTitle>
        <TvTrade :terms="proposal" />
      </TvFeature>
      <TvNudge v-else-if="feature === 'nudge' && nudged" :person="nudged" />
      <StillArt v-else-if="!state.dice && !thrown" class="logo" :art="LogoArt" />
      <DicePair v-else-if="feature === 'dice'" class="centre" />
      <p v-if="news || feature === 'dice'" class="news display wraps" data-testid="tv-news">{{ news }}</p>
      <RivalLine v-if="remark && feature === 'dice'" class="text-l" :remark />
    </TvFit>
    <slot />
  </div>
</template>

<style scoped>
/* The board around it has a text size of its own. */
.tv-stage {
  position: relative;
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border-radius: inherit;
  font-size: var(--tv-text);
  isolation: isolate;
}

header {
  flex: none;
  justify-content: center;
  height: 4.8em;
  padding: var(--space-xl) 5em 0;
}

.middle {
  flex: 1 1 0;
  padding-inline: var(--space-xl);
}

.centre {
  margin-block: var(--space-xs);
  font-size: var(--text-6xl);
}

header .aside {
  position: absolute;
  top: var(--space-xl);
  right: var(--space-s);
  font-size: var(--text-2xl);
}

.spent,
.aside :deep(b) {
  visibility: hidden;
}

/* A card that is being aimed leaves it no room to be read in. */
.tv-stage:has(.card-desk) .middle {
  visibility: hidden;
}

/* Nobody answers a question that a moment still hides. */
.covered :deep(.desk) {
  opacity: 0;
  pointer-events: none;
}

.logo {
  width: 26em;
  height: 13em;
}

.news {
  max-width: 34rem;
  font-size: var(--text-xl);
  font-weight: 500;
  text-align: center;
  text-shadow: 0 1px 0.4em var(--night);
  text-wrap: balance;
}

/* The dice stay where they are, whether there is news under them or not. */
.tv-stage:not(.busy) .news {
  min-height: 3.5em;
}

.card {
  max-width: 35rem;
  font-size: var(--text-xl);
}

.card :deep(.picture) {
  font-size: var(--text-6xl);
}

.middle .asks {
  font-size: var(--text-2xl);
}
</style>
