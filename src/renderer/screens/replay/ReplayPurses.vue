<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { playerAt, type State } from '../../../engine/state'
import type { Identity } from '../../../protocol/room-view'
import PopCoin from '../../kit/art/PopCoin.vue'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n } from '../../kit/i18n/numbers'

/** `before`: the state one move earlier. */
const { players, state, before } = defineProps<{ players: readonly Identity[]; state: State; before: State }>()
const { t } = useI18n()

const purses = computed(() =>
  players.map(({ name, token }, seat) => {
    const { pops, bankrupt } = playerAt(state, seat)
    return { name, token, pops, bankrupt, change: pops - playerAt(before, seat).pops }
  }),
)
</script>

<template>
  <ul class="purses" :aria-label="t('replay.purses')">
    <li
      v-for="({ name, token, pops, bankrupt, change }, seat) in purses"
      :key="seat"
      :class="{ playing: seat === state.turn?.seat }"
    >
      <TokenArt class="token" :token />
      <bdi>{{ name }}</bdi>
      <span v-if="bankrupt" class="pops">{{ t('table.status.bankrupt') }}</span>
      <span v-else class="pops">
        <PopCoin /><b :data-testid="`replay-pops-${seat}`">{{ n(pops) }}</b>
        <small v-if="change" :class="change > 0 ? 'gain' : 'loss'"
          >{{ change > 0 ? '+' : '−' }}{{ n(Math.abs(change)) }}</small
        >
      </span>
    </li>
  </ul>
</template>

<style scoped>
.purses {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
  gap: 0.25rem;
  padding: 0;
  list-style: none;
}

li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  column-gap: 0.375rem;
  padding: 0.2rem 0.4rem;
  border-radius: var(--radius-small);
  background: var(--panel);
  line-height: 1.15;
}

.playing {
  box-shadow: inset 0 0 0 2px var(--gold);
}

.token {
  grid-row: span 2;
  font-size: 1.625rem;
}

bdi {
  color: var(--text-soft);
  font-size: 0.75rem;
  overflow-wrap: anywhere;
}

.pops {
  display: flex;
  align-items: center;
  gap: 0.25em;
  font-family: var(--font-display);
  white-space: nowrap;
}

b {
  font-weight: 600;
}

small {
  font-size: 0.75rem;
}

.gain {
  color: var(--good);
}

.loss {
  color: var(--danger);
}
</style>
