<script setup lang="ts">
import { computed } from 'vue'
import { n, t } from '../../kit/i18n/i18n'
import StageGoals from '../../game/career/StageGoals.vue'
import QrCode from '../../game/invite/QrCode.vue'
import { useSeatClaims } from '../../game/seats/seat-claims'
import { useRoom } from '../../game/session/room-store'
import PotChip from '../../game/stage/PotChip.vue'
import RoundChips from '../../game/stage/RoundChips.vue'
import StageChip from '../../game/stage/StageChip.vue'
import { useTable } from '../../game/shown/table'
import { FINAL_ROUNDS, roundsLeft } from '../../game/moments/moments'
import TvStandings from './TvStandings.vue'
import TradeDock from '../../game/trade/TradeDock.vue'

const [room, claims] = [useRoom(), useSeatClaims()]
const { view, mySeats, canTrade } = useTable()

const left = computed(() => roundsLeft(view.value) ?? Infinity)
</script>

<template>
  <aside class="tv-side flex-stack gap-s relative">
    <div class="facts cluster spread gap-xs">
      <StageChip v-if="left > 1 && left <= FINAL_ROUNDS" urgent data-testid="round">
        {{ t('moments.finalRounds.title', { rounds: n(left) }) }}
      </StageChip>
      <RoundChips v-else />
      <PotChip />
    </div>
    <p class="legend inline spread soft display" aria-hidden="true">
      <span>{{ t('tv.pops') }}</span>{{ t('tv.worth') }}
    </p>
    <TvStandings class="list" />
    <StageGoals class="goals" />
    <div v-if="canTrade && mySeats.length > 0" class="trading text-xs"><TradeDock /></div>
    <slot />
    <div v-if="room.view?.invite" class="invite inline gap-l soft display" data-testid="tv-invite">
      <QrCode :text="room.view.invite.link" :label="t('lobby.invite.qr')" />
      <p>
        {{ t(claims.bots.length > 0 ? 'tv.scanToPlay' : 'tv.scan') }}<b>{{ room.view.invite.code }}</b>
      </p>
    </div>
  </aside>
</template>

<style scoped>
.facts,
b {
  color: var(--text);
  font-size: var(--text-l);
}

.legend {
  margin: 0 var(--space-l) -0.25em 5.65em;
}

.list {
  flex: 1 1 0;
}

.goals {
  --text-s: var(--text-m);
}

.invite svg {
  width: 7em;
}

b {
  display: block;
  margin-top: var(--space-xs);
  font-weight: inherit;
}

/* A player at this screen needs the room for trading. */
.tv-side:has(.trade-desk) > :is(.legend, .list, .goals) {
  display: none;
}

.trading {
  display: contents;
}
</style>
