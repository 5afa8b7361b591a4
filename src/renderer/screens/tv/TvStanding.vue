<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconCrown from '~icons/fluent-emoji-flat/crown'
import { playerAt, type Pops, type Seat } from '../../../engine/state'
import type { PlayerView } from '../../../protocol/room-view'
import PopCoin from '../../kit/art/PopCoin.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import StillArt from '../../game/board/StillArt.vue'
import TokenImage from '../../game/board/TokenImage.vue'
import { n } from '../../kit/i18n/numbers'
import { statusesOf, statusIcon } from '../../game/shown/player-status'
import { steady } from '../../kit/ui/steady'
import { useTable } from '../../game/shown/table'

const { seat } = defineProps<{ seat: Seat; place: number; worth: Pops; bankrupt: boolean; leads: boolean }>()
const { t } = useI18n()
const { players, state, view, awaited } = useTable()

const person = computed(() => players.value[seat] as PlayerView)
const pops = computed(() => playerAt(state.value, seat).pops)
const status = steady(() => statusesOf(view.value, seat, person.value)[0] ?? null)
</script>

<template>
  <li
    class="standing"
    :class="{ leads, bankrupt, awaited: awaited.includes(seat) }"
    :style="{ '--colour': TOKEN_COLOURS[person.token] }"
    :data-seat="seat"
  >
    <b class="place">
      <IconCrown v-if="leads" role="img" :aria-label="t('tv.leader')" />
      <template v-else>{{ place }}</template>
    </b>
    <span class="token">
      <TokenImage :token="person.token" />
      <component :is="statusIcon(status)" v-if="status" role="img" :aria-label="t(`table.status.${status}`)" />
    </span>
    <bdi class="name" data-large>{{ person.name }}</bdi>
    <p class="figures">
      <span v-if="bankrupt" :data-anchor="`purse-${seat}`">{{ t('table.status.bankrupt') }}</span>
      <template v-else>
        <span class="purse" :data-anchor="`purse-${seat}`">
          <StillArt :art="PopCoin" /><span data-large>{{ n(pops) }}</span
          ><span class="visually-hidden">{{ t('table.pops') }}</span>
        </span>
        <b class="worth" data-large
          ><span class="visually-hidden">{{ t('table.worth') }}</span
          >{{ n(worth) }}</b
        >
      </template>
    </p>
  </li>
</template>

<style scoped>
.standing {
  position: relative;
  display: grid;
  grid-template: 'place token name' auto 'place token figures' auto / 1.7rem 3rem minmax(0, 1fr);
  align-content: center;
  align-items: center;
  column-gap: 0.3rem;
  padding: 0 0.7rem 0 0.35rem;
  border-radius: 1rem;
  background: var(--panel);
  box-shadow: inset 0 0 0 1px var(--line);
  font: 600 1.35rem / 1.15 var(--font-display);
}

.leads {
  background: linear-gradient(100deg, #6b4410, var(--panel) 55%) var(--panel);
}

.awaited {
  box-shadow:
    inset 0 0 0 0.17rem var(--colour),
    0 0 0.7rem -0.1rem var(--colour);
}

.bankrupt {
  background: var(--well);
  color: var(--text-soft);
}

.bankrupt img {
  opacity: 0.4;
}

.place {
  display: grid;
  grid-area: place;
  place-items: center;
  color: var(--text-soft);
  font-weight: 600;
}

.place svg {
  font-size: 1.8rem;
  transform: rotate(-14deg);
  animation: crown 0.6s var(--spring);
}

.token {
  position: relative;
  display: flex;
  grid-area: token;
  font-size: 3rem;
}

.token svg {
  position: absolute;
  right: -0.1rem;
  bottom: -0.2rem;
  padding: 0.15rem;
  border-radius: 50%;
  background: var(--card);
  color: var(--ink);
  font-size: 1.1rem;
}

.name {
  grid-area: name;
  overflow: hidden;
  color: var(--colour);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.figures {
  display: flex;
  grid-area: figures;
  align-items: center;
  justify-content: space-between;
}

.purse {
  display: flex;
  align-items: center;
  gap: 0.2em;
  color: var(--text-soft);
  font-weight: 500;
}

.worth {
  font-size: 1.7rem;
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
