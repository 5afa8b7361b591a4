<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDeal from '~icons/fluent-emoji-flat/handshake'
import type { EventOf } from '../../../engine/events'
import TokenArt from '../../kit/art/TokenArt.vue'
import { isolated } from '../../kit/i18n/wording'
import { useMatch } from '../session/match-store'
import { playSound } from '../../kit/sound/sound'
import { bundleText } from '../log/log-text'
import { useTable } from '../shown/table'
import { useTradeWords } from './trade-words'

/** Play goes on beneath it, so it can stay for as long as it takes to read. */
const SHOWN_MS = 5000

const { t } = useI18n()
const { info, frame, state, mySeats } = useTable()
const { offerText } = useTradeWords()
const struck = shallowRef<{ event: EventOf<'tradeAccepted'>; move: number } | null>(null)

onScopeDispose(
  useMatch().onUpdate(({ events, moves }, contiguous) => {
    const event = events.find((each) => each.type === 'tradeAccepted')
    if (event && contiguous) struck.value = { event, move: moves - 1 }
  }),
)

/** From when the animation gets there. */
const deal = computed(() => (struck.value && frame.value.moves >= struck.value.move ? struck.value.event : null))
const clearing = useTimeoutFn(() => deal.value && (struck.value = null), SHOWN_MS, { immediate: false })
watch(deal, (now) => {
  if (!now) return
  playSound('buy')
  clearing.start()
})

/** The room watches a screen without a seat, and can nudge whoever has not noticed. A bot answers too fast to be read. */
const openOffer = computed(() => {
  const { trades, auction, debt } = state.value
  if (mySeats.value.length > 0 || auction || debt) return undefined
  return trades?.findLast(({ to }) => !info.players[to]?.bot)
})

const sides = computed(() => {
  if (!deal.value) return []
  const { from, seat, give, get } = deal.value
  return [
    { person: info.players[from], gets: bundleText(info.board, get) },
    { person: info.players[seat], gets: bundleText(info.board, give) },
  ]
})
</script>

<template>
  <div v-if="deal && !state.auction" :key="deal.trade" class="deal" aria-hidden="true" data-testid="deal-struck">
    <strong><IconDeal />{{ t('trade.deal') }}</strong>
    <p v-for="{ person, gets } in sides" :key="person?.id">
      <TokenArt v-if="person" :token="person.token" />
      <span
        >{{ t('trade.get.named', { name: isolated(person?.name) }) }} <b>{{ gets }}</b></span
      >
    </p>
  </div>
  <p v-else-if="openOffer" :key="openOffer.id" class="deal offer" aria-hidden="true" data-testid="open-offer">
    <IconDeal />{{ offerText(openOffer) }}
  </p>
</template>

<style scoped>
.deal {
  position: absolute;
  inset: max(22px, 5cqh) max(22px, 6cqw) auto;
  z-index: 1;
  display: grid;
  width: fit-content;
  margin-inline: auto;
  padding: 0.3em 0.6em 0.4em;
  border: 0.15em solid #fff;
  border-radius: 0.9em;
  background: var(--holo);
  box-shadow: var(--shadow);
  color: var(--ink);
  font: 500 max(12px, 4.2cqmin) / 1.1 var(--font-display);
  pointer-events: none;
  animation: strike 0.35s var(--spring);
}

strong,
p {
  display: flex;
  align-items: center;
  gap: 0.3em;
  overflow-wrap: anywhere;
}

strong {
  justify-content: center;
  font-size: 1.7em;
}

p svg {
  font-size: 1.7em;
}

.offer {
  top: max(22px, 13cqh);
  display: flex;
  gap: 0.5em;
  background: var(--card);
  font-size: max(12px, 3.8cqmin);
}

.offer svg {
  flex: none;
}

@keyframes strike {
  from {
    transform: scale(0.3) rotate(-12deg);
  }
}
</style>
