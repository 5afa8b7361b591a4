<script setup lang="ts">
import { computed } from 'vue'
import IconGavel from '~icons/ph/gavel-fill'
import IconMinus from '~icons/ph/minus-bold'
import IconPlus from '~icons/ph/plus-bold'
import type { Seat } from '../../../engine/state'
import type { PlayerView } from '../../../protocol/room-view'
import PopCoin from '../../kit/art/PopCoin.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n, t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'
import AppButton from '../../kit/ui/AppButton.vue'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import { useControls } from '../controls/controls'
import DangerNote from '../controls/DangerNote.vue'
import KeyCap from '../controls/KeyCap.vue'
import { callNames } from '../shown/call-names'
import { useTable } from '../shown/table'
import { usePaddle } from './paddle'

/** `shared`: one of several on this screen. */
const { seat, shared } = defineProps<{ seat: Seat; person: PlayerView; shared: boolean }>()
const { state, info } = useTable()
const { hold } = useControls()
const { tile, amount, standing, open, overtaken, danger, canRaise, canLower, bid, noteEarly, adjust, pass } =
  usePaddle(seat)

const callName = computed(() => callNames(info.players)[seat])
const pops = computed(() => state.value.players[seat]?.pops ?? 0)
const asked = computed(() => standing.value === 'asked')
const status = computed(() => {
  if (hold.value) return t(`table.wait.${hold.value}`)
  if (!asked.value) return t(`deals.paddle.${standing.value}`)
  if (overtaken.value) return t('deals.paddle.overtaken')
  return t('table.tile.left', { pops: popsText(pops.value - amount.value) })
})

// At a shared keyboard each player has their number, so that nobody's key ever bids for somebody else.
const keys = computed(() =>
  shared ? { bid: `${seat + 1}`, pass: `Shift+${seat + 1}` } : { bid: 'B', pass: 'P', more: 'Plus', less: '-' },
)
</script>

<template>
  <div
    class="paddle"
    :class="shared ? 'shared' : 'alone'"
    role="group"
    :aria-label="person.name"
    :style="{ '--colour': TOKEN_COLOURS[person.token] }"
    :data-testid="`paddle-${seat}`"
    :data-standing="standing"
  >
    <DangerNote v-if="danger" class="note" :danger :of="shared ? 'short' : 'purchase'" />
    <p class="status display soft" :class="{ overtaken: overtaken && asked, 'visually-hidden': shared }" role="status">
      {{ status }}
    </p>
    <ArmedButton
      :does="`bid ${tile}`"
      :price="`${standing} ${amount}`"
      :shortcut="keys.bid"
      variant="primary"
      class="bid"
      :class="{ leads: standing === 'highestBidder' }"
      :disabled="!open"
      data-testid="bid"
      :data-pops="amount"
      @press="bid"
      @early="noteEarly"
    >
      <span v-if="shared" class="who inline gap-xs text-s justify-centre full-width">
        <TokenArt class="text-xl" :token="person.token" /><bdi>{{ callName }}</bdi>
        <span class="purse inline gap-2xs" data-testid="paddle-pops"><PopCoin />{{ n(pops) }}</span>
      </span>
      <IconGavel v-else aria-hidden="true" />
      <span>{{ asked ? t('deals.paddle.bid', { pops: n(amount) }) : t(`deals.bidder.${standing}`) }}</span>
      <KeyCap v-if="asked">{{ keys.bid }}</KeyCap>
    </ArmedButton>
    <AppButton
      class="less"
      :aria-keyshortcuts="keys.less"
      :aria-label="t('deals.paddle.less')"
      :aria-disabled="!canLower"
      @click="adjust(-1)"
    >
      <IconMinus aria-hidden="true" />
    </AppButton>
    <AppButton
      class="more"
      :aria-keyshortcuts="keys.more"
      :aria-label="t('deals.paddle.more')"
      :aria-disabled="!canRaise"
      @click="adjust(1)"
    >
      <IconPlus aria-hidden="true" />
    </AppButton>
    <ArmedButton
      :does="`pass ${tile}`"
      :price="standing"
      :disabled="!open"
      :shortcut="keys.pass"
      variant="ghost"
      class="pass"
      data-testid="pass"
      @press="pass"
    >
      {{ t(shared ? 'deals.paddle.passShort' : 'deals.paddle.pass') }}
    </ArmedButton>
  </div>
</template>

<style scoped>
.paddle {
  display: grid;
  align-items: center;
  column-gap: var(--space-xs);
  min-width: 0;
}

.alone {
  flex: 0 1 31em;
  grid-template: 'note note note' 'pass pass status' 'less more bid' / 4em 4em minmax(0, 1fr);
  gap: var(--space-s);
}

/* One line for each person, so that there is room for the name. */
.shared {
  flex: 1 1 max(14rem, 40%);
  grid-template: 'note note note note' 'bid less more pass' / minmax(0, 1fr) auto auto auto;
  max-width: 31em;
}

.note {
  grid-area: note;
}

.status {
  grid-area: status;
  font-weight: 500;
  text-align: center;
}

.overtaken {
  color: var(--gold);
}

.paddle > button {
  --height: max(var(--target), 2.4em);
  min-width: 0;
  padding: 0 2px;
}

.bid {
  flex-wrap: wrap;
  grid-area: bid;
  gap: 0 var(--space-s);
}

.alone > .bid {
  font-size: var(--text-xl);
}

.paddle > .leads {
  background: var(--dimmer), var(--gold);
  background-blend-mode: multiply;
  color: var(--ink);
}

.less {
  grid-area: less;
}

.more {
  grid-area: more;
}

.paddle > .pass {
  grid-area: pass;
  background: var(--well);
  opacity: 1;
}

.pass[aria-disabled='true'] {
  color: var(--text-off);
}

.shared > button {
  --depth: 2px;
  min-width: var(--target);
  align-content: center;
  align-self: stretch;
  border-radius: var(--radius-small);
}

.shared > .bid {
  --face: var(--colour);
  --edge: var(--shade);
  font-size: var(--text-l);
  line-height: 1;
}

.who {
  flex-wrap: wrap;
}

/* The dock covers the players, and so what each has to bid with. */
.purse {
  display: var(--purses, none);
}
</style>
