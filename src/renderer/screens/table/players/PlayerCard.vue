<script setup lang="ts">
import { computed } from 'vue'
import IconWorth from '~icons/ph/diamond-fill'
import { netWorth } from '../../../../engine/rules/net-worth'
import { playerAt, type Seat } from '../../../../engine/state'
import type { PlayerView } from '../../../../protocol/room-view'
import PopCoin from '../../../kit/art/PopCoin.vue'
import { TOKEN_COLOURS } from '../../../kit/art/token-colours'
import AdvanceNote from '../../../game/backstage/AdvanceNote.vue'
import HeldCards from '../../../game/backstage/HeldCards.vue'
import StillArt from '../../../game/board/StillArt.vue'
import PlayerFace from '../../../game/rivals/PlayerFace.vue'
import { n, t } from '../../../kit/i18n/i18n'
import { statusesOf, statusIcon } from '../../../game/shown/player-status'
import { steady } from '../../../kit/ui/steady'
import { useTable } from '../../../game/shown/table'

/** `brief` leaves the words to a tap and to screen readers, and its `name` may be a short one. */
const { seat, person } = defineProps<{ seat: Seat; person: PlayerView; name: string; brief: boolean }>()
const { view, state, players, awaited, inspected, total } = useTable()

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
    class="player bare inline"
    :class="{ active, out, brief }"
    :style="{ '--light': TOKEN_COLOURS[person.token] }"
    :aria-expanded="open"
    :aria-current="active || undefined"
    :data-testid="`player-${seat}`"
    :data-pops="pops"
    @click="inspected = open ? null : { seat }"
  >
    <span class="token"><PlayerFace :player="person" /></span>
    <span class="facts">
      <bdi class="name display" :class="{ lit: brief && marked }" :aria-hidden="name !== person.name || undefined">{{
        name
      }}</bdi>
      <span v-if="name !== person.name" class="visually-hidden">{{ person.name }}</span>
      <span class="statuses cluster gap-xs fine-print">
        <b v-if="marked" :class="brief ? 'visually-hidden' : 'you pill lit'">{{ t('table.status.you') }}</b>
        <span v-for="key in statuses" :key class="inline gap-2xs" :class="key" :title="t(`table.status.${key}`)">
          <component :is="statusIcon(key)" aria-hidden="true" />
          <span :class="{ 'visually-hidden': brief }">{{ t(`table.status.${key}`) }}</span>
        </span>
      </span>
      <span class="pops inline gap-2xs display text-l" :data-anchor="`purse-${seat}`">
        <StillArt :art="PopCoin" />{{ total(n(pops)) }}<span class="visually-hidden">{{ t('table.pops') }}</span>
      </span>
      <span class="worth inline fine-print" :class="brief ? 'gap-2xs' : 'gap-xs'">
        <IconWorth v-if="brief" aria-hidden="true" />
        <span :class="{ 'visually-hidden': brief }">{{ t('table.worth') }}</span> {{ total(n(worth)) }}
      </span>
      <AdvanceNote v-if="!out" class="fine-print" :seat :brief />
      <HeldCards :seat />
    </span>
  </button>
</template>

<style scoped>
.player {
  position: relative;
  width: 100%;
  height: 100%;
  min-height: var(--target);
  padding: var(--space-2xs) var(--space-m) var(--space-2xs) var(--space-s);
  border-radius: var(--radius-small);
  outline-offset: -3px;
  background: var(--panel);
  text-align: start;
  contain: layout;
}

.active {
  background: var(--panel-raised);
  box-shadow: inset 0 0 0 2px var(--light);
}

.token {
  display: grid;
  padding: 0.1em;
  border-radius: 50%;
  background: var(--light);
  font-size: var(--text-2xl);
}

.facts {
  display: grid;
  flex: 1 1 4.5em;
  grid-template:
    'name held pops' auto 'statuses held worth' auto 'advance advance advance' auto / minmax(0, 1fr)
    auto auto;
  align-items: center;
  min-width: 0;
}

.name {
  overflow-wrap: anywhere;
}

.name:not(.lit) {
  color: var(--light);
}

.statuses {
  grid-area: statuses;
  row-gap: 0;
}

.held {
  --pass: 1.3em;
  grid-area: held;
  margin-inline: var(--space-xs);
}

.advance {
  grid-area: advance;
}

.pops,
.worth,
.advance {
  grid-column-end: -1;
  justify-content: flex-end;
}

.away,
.jailed {
  color: var(--danger);
}

.guarded,
.firstLap {
  color: var(--gold);
}

.you {
  padding: 0 var(--space-s);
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

/* The token stands beside the words where there is room, and else above them. */
.brief {
  flex-wrap: wrap;
  place-content: flex-start center;
  gap: 0;
  padding: 2px 1px;
}

.brief .token {
  margin-inline: var(--space-xs);
  font-size: var(--text-xl);
}

.brief .facts {
  display: block;
  max-width: 6em;
}

.brief .name {
  display: block;
  border-radius: var(--radius-small);
  font-size: var(--text-s);
  line-height: 1.05;
  text-align: center;
  white-space: nowrap;
}

/* Six digits must fit a sixth of a phone, whatever the size of the text. The icon gives way to them. */
.brief :is(.pops, .worth, .advance) {
  justify-content: center;
  gap: 0;
  font-size: clamp(12px, 24cqw, 1em);
  line-height: 1.05;
}

.brief :is(.pops img, .worth svg) {
  flex: 0 1 0.8em;
  min-width: 0;
}

.brief .held {
  --pass: 13px;
  justify-content: center;
  gap: 0;
  height: 21px;
  margin: 0;
}

.brief .statuses {
  position: absolute;
  inset: 3px 3px auto auto;
  flex-direction: column;
  font-size: var(--text-xs);
}
</style>
