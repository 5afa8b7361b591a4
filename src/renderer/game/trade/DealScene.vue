<script setup lang="ts">
import { computed } from 'vue'
import IconDeal from '~icons/fluent-emoji-flat/handshake'
import SetBadge from '../../kit/art/SetBadge.vue'
import { t } from '../../kit/i18n/i18n'
import { isolated } from '../../kit/i18n/wording'
import { bundleText } from '../log/log-text'
import type { MomentOf } from '../moments/moments'
import PlayerFace from '../rivals/PlayerFace.vue'
import { useTable } from '../shown/table'
import { useTradeWords } from './trade-words'

/** Without a deal that is struck it shows one that waits, so that the room can nudge whoever has not noticed. */
const { moment = undefined } = defineProps<{ moment?: MomentOf<'tradeAccepted'> }>()
const { info, openOffer } = useTable()
const { offerText } = useTradeWords()

const sides = computed(() => {
  if (!moment) return []
  const { from, seat, give, get } = moment
  return [
    { person: info.players[from], gets: bundleText(info.board, get) },
    { person: info.players[seat], gets: bundleText(info.board, give) },
  ]
})
</script>

<template>
  <div v-if="moment" class="deal sticker" aria-hidden="true" data-testid="deal-struck">
    <strong class="inline gap-xs"><IconDeal />{{ t('moments.tradeAccepted.title') }}</strong>
    <p v-for="{ person, gets } in sides" :key="person?.id" class="inline gap-xs wraps">
      <PlayerFace v-if="person" :player="person" />
      <span
        >{{ t('trade.get.named', { name: isolated(person?.name) }) }} <b>{{ gets }}</b></span
      >
    </p>
    <p v-if="moment.also?.type === 'set'"><SetBadge />{{ t('moments.set.title') }}</p>
  </div>
  <p
    v-else-if="openOffer"
    :key="openOffer.id"
    class="deal sticker inline wraps"
    aria-hidden="true"
    data-testid="open-offer"
  >
    <IconDeal />{{ offerText(openOffer) }}
  </p>
</template>

<style scoped>
.deal {
  position: absolute;
  inset: max(22px, 5cqh) max(22px, 6cqw) auto;
  z-index: 1;
  width: fit-content;
  margin-inline: auto;
  font-size: max(12px, 4.2cqmin);
  font-weight: 500;
  rotate: none;
  pointer-events: none;
}

strong {
  justify-content: center;
}

strong,
p :is(svg, img) {
  font-size: var(--text-2xl);
}
</style>
