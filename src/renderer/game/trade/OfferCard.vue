<script setup lang="ts">
import { computed } from 'vue'
import { playerAt, type Trade } from '../../../engine/state'
import { t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'
import AppButton from '../../kit/ui/AppButton.vue'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import PlayerFace from '../rivals/PlayerFace.vue'
import { reasonFor } from '../rivals/rival-words'
import { useTable } from '../shown/table'
import { counterTo, draftOf } from './draft'
import GiftNote from './GiftNote.vue'
import OfferSide from './OfferSide.vue'
import { setChanges } from './set-changes'
import SetNotes from './SetNotes.vue'
import { useTradeWords } from './trade-words'
import { useTrading } from './trading'

/** `readingMs`: how long its terms must have been on show. */
const { trade } = defineProps<{ trade: Trade; readingMs: number; replaces: boolean }>()
const { info } = useTable()
const { view, isMine, editAnother, refusalOf, send } = useTrading()
const { nameOf, about } = useTradeWords()

const incoming = computed(() => isMine(trade.to))
/** The offer as this screen's side of it would put it. */
const own = computed(() => (incoming.value ? counterTo(trade) : draftOf(trade)))
const partner = computed(() => info.players[own.value.to])

const refusalTo = (type: 'accept' | 'decline') => refusalOf(own.value.from, { type, trade: trade.id })
const refusal = computed(() => refusalTo(incoming.value ? 'accept' : 'decline'))
const left = computed(() => {
  const { from, give, get } = own.value
  const { pops } = playerAt(view.value.state, from)
  return pops < give.pops ? null : pops - give.pops + get.pops
})
const obstacle = computed(() => refusal.value ?? (left.value === null ? 'tooFewPops' : null))

function answer(type: 'accept' | 'decline'): void {
  void send(own.value.from, { type, trade: trade.id })
}
</script>

<template>
  <article class="stack gap-s" data-testid="trade-offer" :data-trade="trade.id">
    <h3 class="inline gap-xs text-l wraps">
      <PlayerFace v-if="partner" class="token" :player="partner" />
      <span :class="{ new: replaces }">{{
        t(`trade.title.${incoming ? (replaces ? 'new' : 'from') : 'to'}`, { name: nameOf(own.to) })
      }}</span>
    </h3>
    <p v-if="partner?.bot && incoming" class="text-s wraps" data-testid="trade-reason">{{ reasonFor(info, trade) }}</p>
    <div class="sides auto-grid gap-s">
      <OfferSide :title="about(own.from, 'give')" :bundle="own.give" data-testid="trade-give" />
      <OfferSide :title="about(own.from, 'get')" :bundle="own.get" data-testid="trade-get" />
    </div>
    <SetNotes :terms="trade" />
    <p v-if="obstacle" class="status refused text-s" role="status" data-testid="trade-status">
      {{ t(`refusals.${obstacle}`) }}
    </p>
    <div class="answers cluster">
      <ArmedButton
        v-if="incoming"
        :does="`accept ${trade.id}`"
        :price="JSON.stringify([refusal, setChanges(view, trade)])"
        :reading-ms
        variant="primary"
        :disabled="refusal !== null"
        data-testid="trade-accept"
        @press="answer('accept')"
      >
        {{ t('trade.accept') }}
      </ArmedButton>
      <AppButton :data-testid="incoming ? 'trade-counter' : 'trade-change'" @click="editAnother(own)">
        {{ t(incoming ? 'trade.counter' : 'trade.change') }}
      </AppButton>
      <ArmedButton
        :does="`decline ${trade.id}`"
        variant="ghost"
        :disabled="refusalTo('decline') !== null"
        :data-testid="incoming ? 'trade-decline' : 'trade-withdraw'"
        @press="answer('decline')"
      >
        {{ t(incoming ? 'trade.decline' : 'trade.withdraw') }}
      </ArmedButton>
    </div>
    <p v-if="left !== null" class="status fine-print">{{ about(own.from, 'left', { pops: popsText(left) }) }}</p>
    <GiftNote class="status" :terms="trade" />
  </article>
</template>

<style scoped>
h3 {
  min-height: var(--target);
  padding-right: 3em;
}

.token {
  font-size: var(--text-2xl);
}

.new {
  color: var(--gold);
}

.sides {
  --column: 110px;
}

.answers {
  padding: 3px;
}

.answers > * {
  --depth: 2px;
  flex: auto;
  padding-inline: var(--space-m);
  outline-offset: 0;
}

.status {
  text-align: center;
}

.refused {
  color: var(--danger);
}
</style>
