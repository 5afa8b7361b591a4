<script setup lang="ts">
import { type Component, computed } from 'vue'
import IconTickets from '~icons/fluent-emoji-flat/admission-tickets'
import IconFire from '~icons/fluent-emoji-flat/fire'
import IconGlobe from '~icons/fluent-emoji-flat/globe-showing-asia-australia'
import IconHandshake from '~icons/fluent-emoji-flat/handshake'
import IconLetter from '~icons/fluent-emoji-flat/love-letter'
import IconMicrophone from '~icons/fluent-emoji-flat/microphone'
import IconDisc from '~icons/fluent-emoji-flat/optical-disk'
import IconHeart from '~icons/fluent-emoji-flat/purple-heart'
import IconShoe from '~icons/fluent-emoji-flat/running-shoe'
import IconSeedling from '~icons/fluent-emoji-flat/seedling'
import IconTelevision from '~icons/fluent-emoji-flat/television'
import IconTrophy from '~icons/fluent-emoji-flat/trophy'
import IconStar from '~icons/ph/star-fill'
import { isOpen, isWon, type Stars } from '../../../engine/career/progress'
import { type Stage, STAGES } from '../../../engine/career/stages'
import { t } from '../../kit/i18n/i18n'
import { useLayout } from '../../kit/ui/layout'

const PICTURES: Record<Stage['id'], Component> = {
  trainee: IconSeedling,
  'practice-room': IconShoe,
  debut: IconMicrophone,
  'fan-club': IconHeart,
  fansign: IconLetter,
  collab: IconHandshake,
  comeback: IconDisc,
  'music-show': IconTelevision,
  backstage: IconTickets,
  survival: IconFire,
  'world-tour': IconGlobe,
  daesang: IconTrophy,
}

const { stars } = defineProps<{ stars: Stars; chosen: Stage }>()
defineEmits<{ choose: [Stage] }>()

const { layout } = useLayout()
const columns = computed(() => (layout.value === 'phone' ? 6 : 4))

/** The path winds: every other row runs backwards, and `leads` is where the next stop lies. */
const stops = computed(() =>
  STAGES.map((stage, place) => {
    const [row, step] = [Math.floor(place / columns.value), place % columns.value]
    const isBackwards = row % 2 === 1
    const leads = step === columns.value - 1 ? 'down' : isBackwards ? 'left' : 'right'
    const column = isBackwards ? columns.value - step : step + 1
    const state = isWon(stage, stars) ? 'won' : isOpen(stage, stars) ? 'open' : 'locked'
    const style = { gridArea: `${row + 1} / ${column}` }
    return { stage, state, leads, style, count: stars[stage.id]?.length ?? 0 }
  }),
)
</script>

<template>
  <ol class="bare" :class="layout">
    <li v-for="{ stage, state, leads, style, count } in stops" :key="stage.id" :class="[state, leads]" :style>
      <button
        type="button"
        class="bare centred gap-2xs full-width rounded"
        :aria-current="stage === chosen"
        :data-testid="`stage-${stage.id}`"
        :data-state="state"
        @click="$emit('choose', stage)"
      >
        <span class="medal centred holo"><component :is="PICTURES[stage.id]" aria-hidden="true" /></span>
        <span class="stars pill inline gap-0" :class="{ 'text-xs': layout !== 'laptop' }" aria-hidden="true">
          <IconStar
            v-for="star in Object.keys(stage.goals).length"
            :key="star"
            :class="{ 'text-gold': star <= count }"
          />
        </span>
        <span :class="layout === 'laptop' ? 'pill display' : 'visually-hidden'">{{
          t(`career.stages.${stage.id}`)
        }}</span>
        <span class="visually-hidden">{{
          state === 'locked' ? t('refusals.stageLocked') : t('career.stars', count)
        }}</span>
      </button>
    </li>
  </ol>
</template>

<style scoped>
ol {
  --medal: 2.75em;
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
}

.laptop {
  --medal: 5em;
}

li {
  position: relative;
  padding-bottom: calc(var(--medal) / 4);
}

/* The road to the next stop, from the middle of one medal to that of the other. */
li:not(:last-child)::before {
  position: absolute;
  z-index: -1;
  inset: calc(var(--medal) / 2) -50% calc(var(--medal) / -2) 50%;
  margin: -0.15em;
  border-top: var(--road, 0.3em dotted var(--line-strong));
  content: '';
}

li.left:not(:last-child)::before {
  transform: translateX(-100%);
}

li.down:not(:last-child)::before {
  right: auto;
  border-left: var(--road, 0.3em dotted var(--line-strong));
}

.won {
  --road: 0.3em solid var(--gold);
}

.medal {
  width: var(--medal);
  height: var(--medal);
  border: 0.2em solid var(--text);
  border-radius: 50%;
  transition: transform 0.2s var(--spring);
}

.medal svg {
  width: calc(var(--medal) * 0.6);
  height: auto;
}

.won .medal {
  background: var(--face-gold);
}

.locked .medal {
  border-color: var(--line-strong);
  background: var(--panel);
}

.locked .medal svg {
  opacity: 0.4;
}

[aria-current='true'] .medal {
  box-shadow:
    0 0 0 0.25em var(--accent),
    0 0 1.5em 0.5em var(--glow);
  transform: scale(1.1);
}

.stars {
  z-index: 1;
  padding-inline: var(--space-xs);
  color: var(--gloss);
}
</style>
