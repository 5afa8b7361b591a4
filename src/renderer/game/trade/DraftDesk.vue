<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconSend from '~icons/ph/paper-plane-right-fill'
import type { Seat } from '../../../engine/state'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import { useTable } from '../shown/table'
import BotAdvice from './BotAdvice.vue'
import { between, type Draft, isEmpty, proposalOf } from './draft'
import DraftSide from './DraftSide.vue'
import SeatSelect from './SeatSelect.vue'
import SetNotes from './SetNotes.vue'
import { useTradeWords } from './trade-words'
import { useTrading } from './trading'

const { draft } = defineProps<{ draft: Draft }>()
const { t } = useI18n()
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
  <header>
    <slot />
    <SeatSelect
      v-if="mySeats.length > 1"
      class="proposer"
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
  <div :key="`${draft.from} ${draft.to}`" class="sides">
    <DraftSide :draft side="give" />
    <DraftSide :draft side="get" />
  </div>
  <footer role="status">
    <p id="trade-status" :class="{ refused: refusal && !untouched }" data-testid="trade-status">
      {{ status }}
    </p>
    <BotAdvice v-if="bot" :draft :bot />
    <SetNotes :terms="draft" />
  </footer>
</template>

<style scoped>
header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px;
}

/* Only the token: the name heads both lists. */
header > .proposer {
  flex: 0 0 4em;
}

.send {
  --height: 44px;
  --depth: 2px;
  margin-left: auto;
  padding-inline: 0.7em;
  font-size: max(15px, 1.1em);
}

.sides {
  position: relative;
  display: grid;
  flex: 0 1 auto;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 130px), 1fr));
  align-content: start;
  gap: 6px;
  min-height: 64px;
  overflow: hidden auto;
}

footer {
  display: grid;
  gap: 2px;
  padding-inline: 0.2em;
}

p {
  font-size: max(12px, 0.9em);
  line-height: 1.15;
  overflow-wrap: anywhere;
}

.refused {
  color: var(--danger);
  font-weight: 800;
}
</style>
