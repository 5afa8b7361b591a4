<script setup lang="ts">
import IconGavel from '~icons/ph/gavel-fill'
import PopCoin from '../../kit/art/PopCoin.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import StillArt from '../board/StillArt.vue'
import { n, t } from '../../kit/i18n/i18n'
import { isolated } from '../../kit/i18n/wording'
import TileDetails from '../deeds/TileDetails.vue'
import TurnBanner from '../stage/TurnBanner.vue'
import { useTable } from '../shown/table'
import { useAuctionCall } from './auction-call'
import BidderRow from './BidderRow.vue'
import PhotoCard from '../../kit/art/PhotoCard.vue'

/** `brief`: a phone's stage has a photocard and no names, and leaves the rents to the dock. */
defineProps<{ brief?: boolean }>()
const table = useTable()
const { mySeats } = table
const { view, auction, group, leader, amount, call } = useAuctionCall(table)
</script>

<template>
  <section
    class="auction flex-stack"
    :class="{ brief }"
    :aria-label="t('deals.auction.title')"
    data-testid="auction"
    :data-bid="auction.bid"
  >
    <div class="lot inline justify-centre">
      <PhotoCard v-if="brief" class="card" :group>
        <span class="price text-s ink-soft">{{ t('table.tile.price') }} {{ n(group.price) }}</span>
      </PhotoCard>
      <TileDetails v-else class="rents" :tile="auction.tile" />
      <div class="bid centred gap-2xs display" :style="{ '--colour': leader && TOKEN_COLOURS[leader.token] }">
        <p :key="call" class="call sticker inline gap-xs" :class="call">
          <IconGavel aria-hidden="true" />{{ t(`deals.auction.${call}`) }}
        </p>
        <p :key="`${auction.bid}`" class="amount inline gap-2xs" :class="{ 'text-gold': leader }">
          <StillArt :art="PopCoin" />{{ n(amount) }}
        </p>
        <p class="leader wraps">
          {{ t(leader ? 'deals.auction.leads' : 'deals.auction.opening', { name: isolated(leader?.name) }) }}
        </p>
      </div>
    </div>
    <div class="floor cluster justify-centre">
      <TurnBanner class="banner" :class="brief ? 'text-s' : 'text-xl'" :brief />
      <BidderRow :view :named="!brief && mySeats.length < 2" />
    </div>
  </section>
</template>

<style scoped>
.auction {
  flex: 1 1 0;
  justify-content: space-evenly;
  width: 100%;
}

.lot {
  margin-top: var(--space-xl);
}

.card,
.rents {
  box-shadow:
    0 0 0 0.15em var(--gold),
    0 0 2em var(--glow-gold);
}

.card {
  align-self: stretch;
  min-width: 5em;
  max-width: 60%;
  rotate: -4deg;
}

.rents {
  --level-numbers: none;
  flex: 0 1 31em;
  min-width: 0;
}

.bid {
  flex: 0 0 11em;
  line-height: 1.05;
  text-shadow: 0 1px 0.4em var(--night);
}

.call {
  font-size: var(--text-xl);
  text-shadow: none;
  white-space: nowrap;
}

.call:not(.title) {
  --light: var(--gold);
}

.amount {
  font-size: var(--text-4xl);
  animation: pop-in 0.25s var(--spring);
}

.amount img {
  width: 0.7em;
}

.leader {
  color: var(--colour, var(--text-soft));
}

.brief .lot {
  flex: 0 1 8em;
  margin: 0 -8px;
}

.brief .bid {
  flex: 1 1 0;
  max-width: 9em;
}

.brief .call {
  font-size: var(--text-m);
}

.brief .amount {
  font-size: var(--text-3xl);
}

.brief .floor {
  --paddle-size: var(--text-xl);
  display: contents;
}

/* On top, where a dock full of paddles does not reach its timer. */
.brief .banner {
  align-self: center;
  order: -1;
}
</style>
