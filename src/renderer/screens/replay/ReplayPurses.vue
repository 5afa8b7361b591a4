<script setup lang="ts">
import { computed } from 'vue'
import { playerAt, type State } from '../../../engine/state'
import type { Identity } from '../../../protocol/room-view'
import BackstagePass from '../../kit/art/BackstagePass.vue'
import PopCoin from '../../kit/art/PopCoin.vue'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n, t } from '../../kit/i18n/i18n'

/** `before`: the state one move earlier. */
const { players, state, before } = defineProps<{ players: readonly Identity[]; state: State; before: State }>()

const purses = computed(() =>
  players.map(({ name, token }, seat) => {
    const { pops, bankrupt, advance, hand = [] } = playerAt(state, seat)
    return { name, token, pops, bankrupt, advance, hand, change: pops - playerAt(before, seat).pops }
  }),
)
</script>

<template>
  <ul class="purses auto-grid gap-xs bare" :style="{ '--column': '8.75em' }" :aria-label="t('replay.purses')">
    <li
      v-for="({ name, token, pops, bankrupt, advance, hand, change }, seat) in purses"
      :key="seat"
      class="inline gap-s rounded-s"
      :class="{ playing: seat === state.turn?.seat }"
    >
      <TokenArt class="text-2xl" :token />
      <div class="grow">
        <bdi class="soft wraps text-xs">{{ name }}</bdi>
        <p v-if="bankrupt" class="display">{{ t('table.status.bankrupt') }}</p>
        <p v-else class="inline gap-xs display">
          <PopCoin /><span :data-testid="`replay-pops-${seat}`">{{ n(pops) }}</span>
          <small v-if="change" class="text-xs" :class="{ loss: change < 0 }"
            >{{ change > 0 ? '+' : '−' }}{{ n(Math.abs(change)) }}</small
          >
        </p>
        <p v-if="advance">
          <small class="loss text-xs">{{ t('replay.advance', { pops: n(advance) }) }}</small>
        </p>
        <p v-if="hand.length > 0" class="hand inline gap-2xs">
          <BackstagePass v-for="card in hand" :key="card" :card small />
        </p>
      </div>
    </li>
  </ul>
</template>

<style scoped>
li {
  padding: var(--space-2xs) var(--space-s);
  background: var(--panel);
  line-height: 1;
}

.playing {
  box-shadow: inset 0 0 0 2px var(--gold);
}

small {
  color: var(--good);
}

.hand {
  --pass: 1em;
  margin-block: var(--space-2xs);
}

.loss {
  color: var(--danger);
}
</style>
