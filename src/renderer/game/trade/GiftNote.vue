<script setup lang="ts">
import { computed } from 'vue'
import { giftIn, giftsLeft } from '../../../engine/rules/gift-limit'
import type { Seat, Terms } from '../../../engine/state'
import { n, t } from '../../kit/i18n/i18n'
import { useTradeWords } from './trade-words'
import { useTrading } from './trading'

const { terms } = defineProps<{ terms: Terms }>()
const { view } = useTrading()
const { about } = useTradeWords()

const left = (seat: Seat) => about(seat, 'gift.left', { pops: n(giftsLeft(view.value, seat)) })
const gain = computed(() => {
  const gift = giftIn(view.value, terms)
  const isWhole = [terms.give, terms.get].every(({ tiles, pops }) => tiles.length + pops > 0)
  if (!gift || !isWhole) return null
  const over = gift.pops - giftsLeft(view.value, gift.seat)
  return { over, text: about(gift.seat, over > 0 ? 'gift.over' : 'gift.uses', { pops: n(gift.pops), over: n(over) }) }
})
</script>

<template>
  <p v-if="view.rules.giftLimit" class="fine-print wraps" data-testid="trade-gift">
    {{ t('trade.gift.both', { one: left(terms.from), other: left(terms.to) }) }}
    <b v-if="gain" :class="{ 'text-danger': gain.over > 0 }">{{ gain.text }}</b>
  </p>
</template>
