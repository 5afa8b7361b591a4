<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { computed, watch } from 'vue'
import { eventText } from '../log/log-text'
import { useTable } from '../shown/table'
import { t } from '../../kit/i18n/i18n'
import { draftOf } from './draft'
import type { Ending } from './news'
import TradeStrip from './TradeStrip.vue'
import { useTradeWords } from './trade-words'
import { useTrading } from './trading'

const NEWS_MS = 15_000

const { info } = useTable()
const { draft, news, offers, isMine, open, editAnother, discard } = useTrading()
const { nameOf, isYou, offerText } = useTradeWords()

const expiry = useTimeoutFn(() => (news.value = null), NEWS_MS)
watch(news, () => expiry.start())

const offer = computed(() => offers.value[0])
const asked = computed(() => !!offer.value && isMine(offer.value.to))
const seeAll = computed(() =>
  offers.value.length > 1 ? t('trade.seeAll', { count: offers.value.length }) : t('trade.see'),
)
const ownTerms = computed(() => (news.value?.trade && isMine(news.value.trade.from) ? news.value.trade : null))

function newsText(event: Ending): string {
  const isAnswer = event.type === 'tradeDeclined' && event.seat === event.to && isYou(event.from)
  return isAnswer ? t(`trade.declined.${event.reason ?? 'plain'}`, { name: nameOf(event.to) }) : eventText(event, info)
}
</script>

<template>
  <TradeStrip
    v-if="news"
    kind="news"
    :seat="isMine(news.event.from) ? news.event.to : news.event.from"
    :text="newsText(news.event)"
    :action="ownTerms ? t('trade.change') : undefined"
    dismissible
    @open="ownTerms && editAnother({ ...draftOf(ownTerms), popsByHand: news.event.reason !== 'groupChanged' })"
    @dismiss="news = null"
  />
  <TradeStrip
    v-if="offer && (asked || !news)"
    :key="offer.id"
    :kind="asked ? 'asked' : 'waiting'"
    :seat="asked ? offer.from : offer.to"
    :text="offerText(offer)"
    :action="seeAll"
    @open="open('offers')"
  />
  <TradeStrip
    v-else-if="draft && !news"
    kind="draft"
    :seat="draft.to"
    :text="t('trade.unsent', { name: nameOf(draft.to) })"
    :action="t('common.continue')"
    dismissible
    @open="open('draft')"
    @dismiss="discard"
  />
</template>
