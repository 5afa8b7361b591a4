<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconGavel from '~icons/ph/gavel-fill'
import PopCoin from '../../kit/art/PopCoin.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import StillArt from '../board/StillArt.vue'
import { n } from '../../kit/i18n/numbers'
import { isolated } from '../../kit/i18n/wording'
import TileDetails from '../deeds/TileDetails.vue'
import TurnBanner from '../stage/TurnBanner.vue'
import { useTable } from '../shown/table'
import { useAuctionCall } from './auction-call'
import BidderRow from './BidderRow.vue'
import PhotoCard from '../../kit/art/PhotoCard.vue'

const { docked, compact } = defineProps<{ docked: boolean; compact: boolean }>()
const { t } = useI18n()
const table = useTable()
const { mySeats } = table
const { view, auction, group, leader, amount, call } = useAuctionCall(table)

/** With the paddles on it too, the stage has no room for both a photocard and the rents. */
const crowded = computed(() => !docked && mySeats.value.length > 0)
</script>

<template>
  <section
    class="auction"
    :class="{ small: compact, crowded }"
    :aria-label="t('deals.auction.title')"
    data-testid="auction"
    :data-bid="auction.bid"
  >
    <div class="lot">
      <TileDetails v-if="crowded" class="rents" :tile="auction.tile" />
      <PhotoCard v-else class="card" :group>
        <span class="price">{{ t('table.tile.price') }} {{ n(group.price) }}</span>
      </PhotoCard>
      <div class="bid" :style="{ '--colour': leader && TOKEN_COLOURS[leader.token] }">
        <p :key="call" class="call" :class="call"><IconGavel aria-hidden="true" />{{ t(`deals.auction.${call}`) }}</p>
        <p :key="`${auction.bid}`" class="amount" :class="{ opening: !leader }">
          <StillArt :art="PopCoin" />{{ n(amount) }}
        </p>
        <p class="leader">
          {{ t(leader ? 'deals.auction.leads' : 'deals.auction.opening', { name: isolated(leader?.name) }) }}
        </p>
      </div>
    </div>
    <div class="hall">
      <BidderRow :view :named="!compact && mySeats.length < 2" class="row" />
      <TurnBanner class="banner" :brief="compact" />
    </div>
    <TileDetails v-if="!docked && !crowded" class="rents" :tile="auction.tile" />
  </section>
</template>

<style scoped>
.auction,
.hall {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 0.5em;
  width: 100%;
}

.auction {
  flex: 1 1 0;
  min-height: 0;
}

.lot {
  display: flex;
  flex: 1 1 0;
  align-items: center;
  justify-content: center;
  gap: 1.2em;
  width: 100%;
  max-height: 14em;
}

.crowded .lot {
  align-items: end;
}

.card {
  flex: none;
  align-self: stretch;
  min-width: 7em;
  box-shadow:
    0 0 0 0.15em var(--gold),
    0 0 2em #ffd65c99;
  font-size: 1.15em;
  transform: rotate(-4deg);
  animation: rise 0.45s var(--spring);
}

.price {
  color: var(--ink-soft);
  font-size: max(12px, 0.8em);
  font-weight: 500;
}

.rents {
  flex: 0 1 auto;
  width: min(100%, 31em);
}

.crowded .rents {
  --picture-width: 3em;
  box-shadow: 0 0 0 0.18em var(--gold);
}

.bid {
  display: grid;
  flex: 0 0 13em;
  justify-items: center;
  min-width: 0;
  font-family: var(--font-display);
  line-height: 1.05;
  text-align: center;
}

.call {
  display: flex;
  align-items: center;
  gap: 0.3em;
  padding: 0.2em 0.6em;
  border-radius: 0.5em;
  background: var(--holo);
  color: var(--ink);
  font-size: 1.35em;
  font-weight: 700;
  white-space: nowrap;
  transform: rotate(-3deg);
  animation: rise 0.3s var(--spring);
}

.call:not(.title) {
  background: var(--gold);
}

.amount {
  display: flex;
  align-items: center;
  gap: 0.12em;
  color: var(--gold);
  font-size: 3.8em;
  font-weight: 700;
  text-shadow: 0 0.05em 0 var(--night);
  white-space: nowrap;
  animation: rise 0.25s var(--spring);
}

.amount img {
  font-size: 0.7em;
}

.opening {
  color: var(--text);
}

.leader {
  color: var(--colour, var(--text-soft));
  font-size: 1.1em;
  text-shadow: 0 1px 0.4em var(--night);
  overflow-wrap: anywhere;
}

.banner {
  flex: none;
  font-size: 1.35em;
}

.small,
.small .hall {
  gap: 2px;
}

.small {
  width: calc(100% + 24px);
}

/* The timer keeps away from the tokens at the stage's edge. */
.small .hall {
  flex-direction: column-reverse;
}

.small .lot {
  gap: 0.4em;
  max-height: 9em;
}

.small .card {
  min-width: 5em;
  max-width: 50%;
  font-size: 1em;
}

.small .bid {
  flex: 0 1 9em;
}

.small :is(.call, .leader) {
  font-size: 1em;
}

.small .call {
  padding-inline: 0.3em;
}

.small .amount {
  font-size: 2.3em;
}

.small .row {
  --paddle-size: 1.7em;
  max-width: 18em;
}

.small .banner {
  font-size: 1.05em;
}

@keyframes rise {
  from {
    transform: scale(0.5);
  }
}
</style>
