<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconGavel from '~icons/ph/gavel-fill'
import type { QuestionOf } from '../../../engine/question'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import { isolated, popsText } from '../../kit/i18n/wording'
import { useAuctionCall } from '../../game/questions/auction-call'
import { useTable } from '../../game/shown/table'
import TvAmount from './TvAmount.vue'
import TvGroup from './TvGroup.vue'

defineProps<{ question: QuestionOf<'auction'> }>()
const { t } = useI18n()
const { auction, group, leader, amount, call } = useAuctionCall(useTable())
</script>

<template>
  <section class="tv-feature" :aria-label="t('deals.auction.title')" data-testid="auction" :data-bid="auction.bid">
    <TvGroup :tile="question.tile" />
    <div>
      <h3 :key="call" class="call"><IconGavel aria-hidden="true" />{{ t(`deals.auction.${call}`) }}</h3>
      <TvAmount :key="amount" :pops="amount" />
      <p class="lead" :style="{ color: leader && TOKEN_COLOURS[leader.token] }">
        {{ t(leader ? 'deals.auction.leads' : 'deals.auction.opening', { name: isolated(leader?.name) }) }}
      </p>
      <p>{{ t('tv.auction.price', { pops: popsText(group.price) }) }}</p>
    </div>
  </section>
</template>

<style scoped>
.call {
  display: flex;
  align-items: center;
  gap: 0.3em;
}
</style>
