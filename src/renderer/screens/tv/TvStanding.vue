<script setup lang="ts">
import { computed } from 'vue'
import IconCrown from '~icons/fluent-emoji-flat/crown'
import { playerAt, type Pops, type Seat } from '../../../engine/state'
import type { PlayerView } from '../../../protocol/room-view'
import PopCoin from '../../kit/art/PopCoin.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import AdvanceNote from '../../game/backstage/AdvanceNote.vue'
import HeldCards from '../../game/backstage/HeldCards.vue'
import StillArt from '../../game/board/StillArt.vue'
import PlayerFace from '../../game/rivals/PlayerFace.vue'
import { n, t } from '../../kit/i18n/i18n'
import { statusesOf, statusIcon } from '../../game/shown/player-status'
import { steady } from '../../kit/ui/steady'
import { useTable } from '../../game/shown/table'

const { seat } = defineProps<{ seat: Seat; place: number; worth: Pops; bankrupt: boolean; leads: boolean }>()
const { players, state, view, awaited, total } = useTable()

const person = computed(() => players.value[seat] as PlayerView)
const pops = computed(() => playerAt(state.value, seat).pops)
const status = steady(() => statusesOf(view.value, seat, person.value)[0] ?? null)
</script>

<template>
  <li
    class="standing inline display"
    :class="{ leads, bankrupt, awaited: awaited.includes(seat) }"
    :style="{ '--colour': TOKEN_COLOURS[person.token] }"
    :data-seat="seat"
  >
    <b class="place centred soft">
      <IconCrown v-if="leads" role="img" :aria-label="t('tv.leader')" />
      <template v-else>{{ total(n(place)) }}</template>
    </b>
    <span class="token inline">
      <PlayerFace :player="person" />
      <component :is="statusIcon(status)" v-if="status" role="img" :aria-label="t(`table.status.${status}`)" />
    </span>
    <div class="grow">
      <p class="inline spread gap-xs">
        <bdi class="name ellipsis" data-large>{{ person.name }}</bdi>
        <HeldCards :seat />
      </p>
      <p class="inline spread">
        <span v-if="bankrupt" :data-anchor="`purse-${seat}`">{{ t('table.status.bankrupt') }}</span>
        <template v-else>
          <span class="inline gap-xs soft" :data-anchor="`purse-${seat}`">
            <StillArt :art="PopCoin" /><span data-large>{{ total(n(pops)) }}</span
            ><span class="visually-hidden">{{ t('table.pops') }}</span>
          </span>
          <b class="worth" data-large
            ><span class="visually-hidden">{{ t('table.worth') }}</span
            >{{ total(n(worth)) }}</b
          >
        </template>
      </p>
      <AdvanceNote v-if="!bankrupt" :seat />
    </div>
  </li>
</template>

<style scoped>
.standing {
  position: relative;
  gap: var(--space-2xs);
  padding: 0 var(--space-s) 0 var(--space-xs);
  border-radius: 0.75em;
  background: var(--panel);
  box-shadow: inset 0 0 0 1px var(--line);
  font-size: var(--text-xl);
}

.leads {
  background: linear-gradient(100deg, var(--edge-gold) -40%, transparent 55%) var(--panel);
}

.awaited {
  box-shadow:
    inset 0 0 0 0.125em var(--colour),
    0 0 0.5em -0.1em var(--colour);
}

.bankrupt {
  background: var(--well);
  color: var(--text-soft);
}

.bankrupt img {
  opacity: 0.4;
}

.place {
  width: 1.2em;
}

.place svg {
  font-size: var(--text-xl);
  transform: rotate(-14deg);
  animation: crown 0.6s var(--spring);
}

.token {
  position: relative;
}

.token img {
  font-size: var(--text-3xl);
}

.token svg {
  position: absolute;
  inset: auto 0 -0.15em auto;
  padding: var(--space-2xs);
  border-radius: 50%;
  background: var(--card);
  color: var(--ink);
  font-size: var(--text-s);
}

.name {
  display: block;
  color: var(--colour);
}

.worth {
  font-size: var(--text-l);
}

.held {
  --pass: 0.85em;
}

.advance {
  justify-content: flex-end;
  font-size: var(--text-xs);
  line-height: 1;
}

.leads .worth {
  color: var(--gold);
}

@keyframes crown {
  from {
    transform: translateY(-2rem) scale(2.5);
  }
}
</style>
