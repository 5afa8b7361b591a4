<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconWorth from '~icons/ph/diamond-fill'
import { netWorth } from '../../../../engine/rules/net-worth'
import { playerAt, type Seat } from '../../../../engine/state'
import type { PlayerView } from '../../../../protocol/room-view'
import PopCoin from '../../../kit/art/PopCoin.vue'
import { TOKEN_COLOURS } from '../../../kit/art/token-colours'
import StillArt from '../../../game/board/StillArt.vue'
import TokenImage from '../../../game/board/TokenImage.vue'
import { n } from '../../../kit/i18n/numbers'
import { statusesOf, statusIcon } from '../../../game/shown/player-status'
import { steady } from '../../../kit/ui/steady'
import { useTable } from '../../../game/shown/table'

/** `brief` leaves the words to a tap and to screen readers, and its `name` may be a short one. */
const { seat, person } = defineProps<{ seat: Seat; person: PlayerView; name: string; brief: boolean }>()
const { t } = useI18n()
const { view, state, players, awaited, inspected } = useTable()

const pops = computed(() => playerAt(state.value, seat).pops)
const out = computed(() => playerAt(state.value, seat).bankrupt)
const active = computed(() => awaited.value.includes(seat))
const worth = computed(() => netWorth(view.value, seat))
const statuses = steady(() => statusesOf(view.value, seat, person))
/** Where several people share the only screen, "you" would be all of them. */
const marked = computed(() => {
  const people = players.value.filter(({ bot }) => !bot)
  return person.mine && (people.length === 1 || people.some(({ mine }) => !mine))
})
const open = computed(() => inspected.value !== null && 'seat' in inspected.value && inspected.value.seat === seat)
</script>

<template>
  <button
    type="button"
    class="player"
    :class="{ active, out, brief, marked }"
    :style="{ '--colour': TOKEN_COLOURS[person.token] }"
    :aria-expanded="open"
    :aria-current="active || undefined"
    :data-testid="`player-${seat}`"
    :data-pops="pops"
    @click="inspected = open ? null : { seat }"
  >
    <span class="token"><TokenImage :token="person.token" /></span>
    <span class="name" :aria-hidden="name !== person.name || undefined"
      ><bdi>{{ name }}</bdi></span
    >
    <span v-if="name !== person.name" class="visually-hidden">{{ person.name }}</span>
    <span class="statuses">
      <span v-if="marked" class="you" :class="{ 'visually-hidden': brief }">{{ t('table.status.you') }}</span>
      <span v-for="key in statuses" :key class="status" :class="key" :title="t(`table.status.${key}`)">
        <component :is="statusIcon(key)" aria-hidden="true" /><span :class="{ 'visually-hidden': brief }">{{
          t(`table.status.${key}`)
        }}</span>
      </span>
    </span>
    <span class="pops" :data-anchor="`purse-${seat}`">
      <StillArt :art="PopCoin" />{{ n(pops) }}<span class="visually-hidden">{{ t('table.pops') }}</span>
    </span>
    <span class="worth">
      <IconWorth v-if="brief" aria-hidden="true" />
      <span :class="{ 'visually-hidden': brief }">{{ t('table.worth') }}</span> {{ n(worth) }}
    </span>
  </button>
</template>

<style scoped>
.player {
  position: relative;
  display: grid;
  grid-template: 'token name pops' auto 'token statuses worth' auto / auto minmax(0, 1fr) auto;
  align-content: center;
  align-items: center;
  gap: 0 0.5em;
  width: 100%;
  height: 100%;
  min-height: 44px;
  padding: 0.3em 0.7em 0.3em 0.35em;
  border: 0;
  border-radius: 0.9em;
  background: var(--panel);
  line-height: 1.15;
  text-align: start;
  contain: layout;
}

.active {
  background: var(--panel-raised);
  box-shadow:
    inset 0 0 0 2px var(--colour),
    0 0 0.8em -0.2em var(--colour);
}

.token {
  display: grid;
  grid-area: token;
  padding: 0.1em;
  border-radius: 50%;
  background: var(--colour);
  font-size: 2.1em;
}

.name {
  grid-area: name;
  color: var(--colour);
  font: 600 1.08em / 1.05 var(--font-display);
  overflow-wrap: anywhere;
}

.statuses,
.status,
.pops,
.worth {
  display: flex;
  align-items: center;
  gap: 0.2em;
}

.statuses {
  flex-wrap: wrap;
  grid-area: statuses;
  gap: 0 0.45em;
}

.statuses,
.worth {
  color: var(--text-soft);
  font-size: max(0.75rem, 0.8em);
}

.status svg,
.worth svg {
  font-size: 0.85em;
}

.away,
.jailed {
  color: var(--danger);
}

.firstLap {
  color: var(--gold);
}

.you {
  padding: 0 0.4em;
  border-radius: 1em;
  background: var(--colour);
  color: var(--ink);
  font-weight: 800;
}

.pops {
  grid-area: pops;
  justify-self: end;
  font: 600 1.2em / 1.1 var(--font-display);
}

.worth {
  grid-area: worth;
  justify-self: end;
}

.out {
  background: var(--night);
  box-shadow: inset 0 0 0 1px var(--line);
}

.out .token {
  opacity: 0.4;
}

.out :is(.pops, .worth) {
  visibility: hidden;
}

.brief {
  grid-template: 'token' auto 'name' auto 'pops' auto 'worth' auto / minmax(0, 1fr);
  justify-items: center;
  padding: 2px 1px;
  line-height: 1.05;
}

.brief .token {
  font-size: 1.35em;
}

.brief .name {
  justify-self: stretch;
  border-radius: 0.5em;
  font-size: max(0.75rem, 0.85em);
  text-align: center;
  white-space: nowrap;
}

.brief.marked .name {
  background: var(--colour);
  color: var(--ink);
}

.brief :is(.pops, .worth) {
  justify-self: center;
  gap: 1px;
}

/* Six digits must fit a sixth of a phone, whatever the size of the text. */
.brief .pops {
  font-size: clamp(12px, 27cqw, 1.05em);
}

.brief .worth {
  font-size: clamp(12px, 22cqw, max(0.75rem, 0.8em));
}

.brief :is(.pops img, .worth svg) {
  font-size: 0.75em;
}

.brief .statuses {
  position: absolute;
  inset: 0;
  flex-flow: column;
  align-items: end;
  grid-area: token;
  gap: 0;
  padding: 2px 3px 0 0;
  font-size: 12px;
}

@container player (max-width: 56px) {
  .brief .pops img {
    display: none;
  }
}

@container player (max-width: 50px) {
  .brief .worth svg {
    display: none;
  }
}

@container player (min-width: 7.4em) {
  .brief {
    grid-template: 'token name' auto 'token pops' auto 'token worth' auto / auto minmax(0, 1fr);
    column-gap: 0.3em;
    padding-inline: 0.3em 14px;
  }

  .brief .token {
    font-size: 1.8em;
  }

  .brief .name {
    font-size: 1em;
  }

  .brief .statuses {
    inset: 3px;
    grid-area: auto;
  }
}

/* The lowest screens leave the net worth to a tap. */
@media (max-height: 37em) and (max-aspect-ratio: 6/5), (max-height: 22em) {
  .brief .worth {
    display: none;
  }
}
</style>
