<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import PopCoin from '../../kit/art/PopCoin.vue'
import StillArt from '../../game/board/StillArt.vue'
import { n } from '../../kit/i18n/numbers'
import QrCode from '../../game/invite/QrCode.vue'
import { useRoom } from '../../game/session/room-store'
import RoundChips from '../../game/stage/RoundChips.vue'
import StageChip from '../../game/stage/StageChip.vue'
import { useTable } from '../../game/shown/table'
import { FINAL_ROUNDS, roundsLeft } from '../../game/moments/moments'
import TvStandings from './TvStandings.vue'
import TradeDock from '../../game/trade/TradeDock.vue'

const { t } = useI18n()
const room = useRoom()
const { info, state, view, mySeats, canTrade } = useTable()

const left = computed(() => roundsLeft(view.value) ?? Infinity)
</script>

<template>
  <aside class="tv-side">
    <div class="facts">
      <StageChip v-if="left > 1 && left <= FINAL_ROUNDS" urgent data-testid="round">
        {{ t('tv.moment.finalRounds.title', { rounds: n(left) }) }}
      </StageChip>
      <RoundChips v-else />
      <StageChip v-if="info.rules.pot" data-anchor="pot" data-testid="pot">
        {{ t('table.pot') }} <StillArt :art="PopCoin" /> {{ n(state.pot) }}
      </StageChip>
    </div>
    <p class="legend" aria-hidden="true">
      <span>{{ t('tv.pops') }}</span>{{ t('tv.worth') }}
    </p>
    <TvStandings class="list" />
    <TradeDock v-if="canTrade && mySeats.length > 0" :docked="false" />
    <div v-if="room.view?.invite" class="invite" data-testid="tv-invite">
      <QrCode :text="room.view.invite.link" :label="t('lobby.invite.qr')" />
      <p>
        {{ t('tv.scan') }}<b>{{ room.view.invite.code }}</b>
      </p>
    </div>
  </aside>
</template>

<style scoped>
.tv-side {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.4rem;
  min-height: 0;
  font-size: 0.8rem;
}

.facts {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0.2rem;
  font-size: 1.15rem;
}

.legend {
  display: flex;
  justify-content: space-between;
  margin: 0.2rem 0.7rem -0.3rem 5.65rem;
  color: var(--text-soft);
  font: 500 1rem / 1.2 var(--font-display);
}

.list {
  flex: 1 1 0;
}

.invite {
  display: flex;
  align-items: center;
  gap: 0.7rem;
  color: var(--text-soft);
  font: 500 1rem / 1.2 var(--font-display);
}

.invite svg {
  width: 7rem;
}

.invite b {
  display: block;
  margin-top: 0.3rem;
  color: var(--text);
  font-size: 1.2rem;
  font-weight: 600;
}

/* A player at this screen needs the room for trading. */
.tv-side:has(> .trade-desk) > :is(.legend, .list) {
  display: none;
}
</style>
