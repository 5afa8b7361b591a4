<script setup lang="ts">
import { computed } from 'vue'
import IconSend from '~icons/ph/paper-plane-right-fill'
import type { Seat } from '../../../engine/state'
import { t } from '../../kit/i18n/i18n'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import { useTable } from '../shown/table'
import BotAdvice from './BotAdvice.vue'
import { between, type Draft, isEmpty, proposalOf } from './draft'
import DraftSide from './DraftSide.vue'
import GiftNote from './GiftNote.vue'
import SeatSelect from './SeatSelect.vue'
import SetNotes from './SetNotes.vue'
import { useTradeWords } from './trade-words'
import { useTrading } from './trading'

const { draft } = defineProps<{ draft: Draft }>()
const { mySeats } = useTable()
const { view, partnersOf, edit, refusalOf, propose } = useTrading()
const { offerText } = useTradeWords()

const refusal = computed(() => refusalOf(draft.from, proposalOf(draft)))
const untouched = computed(() => isEmpty(draft))
const namesGroups = computed(() => draft.give.tiles.length + draft.get.tiles.length > 0)
const bot = computed(() => (namesGroups.value ? view.value.bots?.[draft.to] : null))
const status = computed(() => {
  if (untouched.value) return t('trade.choose')
  return refusal.value ? t(`refusals.${refusal.value}`) : offerText(draft)
})

function changeProposer(from: Seat): void {
  edit(between(view.value, draft, from, from === draft.to ? draft.from : draft.to))
}
</script>

<template>
  <header class="cluster gap-xs">
    <slot />
    <SeatSelect
      v-if="mySeats.length > 1"
      :model-value="draft.from"
      :label="t('trade.from')"
      :seats="mySeats"
      @update:model-value="changeProposer"
    />
    <SeatSelect
      :model-value="draft.to"
      :label="t('trade.with')"
      :seats="partnersOf(draft.from)"
      @update:model-value="edit(between(view, draft, draft.from, $event))"
    />
    <ArmedButton
      :does="`propose ${draft.from}`"
      :price="JSON.stringify(proposalOf(draft))"
      variant="primary"
      class="send"
      :disabled="refusal !== null"
      aria-describedby="trade-status"
      data-testid="trade-send"
      @press="propose"
    >
      {{ t('trade.send') }}<IconSend v-if="mySeats.length === 1" aria-hidden="true" />
    </ArmedButton>
  </header>
  <div :key="`${draft.from} ${draft.to}`" class="sides auto-grid gap-s scrolls">
    <DraftSide :draft side="give" />
    <DraftSide :draft side="get" />
  </div>
  <footer class="stack gap-2xs text-s wraps" role="status">
    <p id="trade-status" :class="{ refused: refusal && !untouched }" data-testid="trade-status">
      {{ status }}
    </p>
    <GiftNote :terms="draft" />
    <BotAdvice v-if="bot" :draft :bot />
    <SetNotes :terms="draft" />
  </footer>
</template>

<style scoped>
.send {
  --depth: 2px;
  gap: var(--space-xs);
  margin-left: auto;
  padding-inline: var(--space-l);
}

/* However long the lists are, they ask for the amounts and a row or two, and scroll in what they get. */
.sides {
  --column: 120px;
  position: relative;
  flex: 1 1 auto;
  align-content: start;
  height: 13em;
  min-height: 5.5em;
  max-height: max-content;
}

.refused {
  color: var(--danger);
  font-weight: 800;
}
</style>
