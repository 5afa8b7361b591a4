<script setup lang="ts">
import IconGavel from '~icons/ph/gavel-fill'
import type { QuestionOf } from '../../../engine/question'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import { t } from '../../kit/i18n/i18n'
import { isolated, popsText } from '../../kit/i18n/wording'
import { useAuctionCall } from '../../game/questions/auction-call'
import { useTable } from '../../game/shown/table'
import TvAmount from './TvAmount.vue'
import TvFeature from './TvFeature.vue'
import TvTitle from './TvTitle.vue'

defineProps<{ question: QuestionOf<'auction'> }>()
const { auction, group, leader, amount, call } = useAuctionCall(useTable())
</script>

<template>
  <TvFeature :tile="question.tile" :aria-label="t('deals.auction.title')" data-testid="auction" :data-bid="auction.bid">
    <TvTitle :key="call"><IconGavel aria-hidden="true" />{{ t(`deals.auction.${call}`) }}</TvTitle>
    <TvAmount :key="amount" :pops="amount" />
    <p class="lead" :style="{ color: leader && TOKEN_COLOURS[leader.token] }">
      {{ t(leader ? 'deals.auction.leads' : 'deals.auction.opening', { name: isolated(leader?.name) }) }}
    </p>
    <p>{{ t('tv.auction.price', { pops: popsText(group.price) }) }}</p>
  </TvFeature>
</template>
