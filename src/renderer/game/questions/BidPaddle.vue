<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconGavel from '~icons/ph/gavel-fill'
import IconMinus from '~icons/ph/minus-bold'
import IconPlus from '~icons/ph/plus-bold'
import type { Seat } from '../../../engine/state'
import type { PlayerView } from '../../../protocol/room-view'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n } from '../../kit/i18n/numbers'
import { popsText } from '../../kit/i18n/wording'
import { useSettings } from '../../kit/settings/settings'
import AppButton from '../../kit/ui/AppButton.vue'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import { useControls } from '../controls/controls'
import DangerNote from '../controls/DangerNote.vue'
import { callNames } from '../shown/call-names'
import { useTable } from '../shown/table'
import { usePaddle } from './paddle'

/** `shared`: one of several on this screen. */
const { seat, shared } = defineProps<{ seat: Seat; person: PlayerView; shared: boolean }>()
const { t } = useI18n()
const settings = useSettings()
const { state, info } = useTable()
const { hold } = useControls()
const { tile, amount, standing, open, overtaken, danger, canRaise, canLower, bid, noteEarly, adjust, pass } =
  usePaddle(seat)

const callName = callNames(info.players)[seat]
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
    class="holder"
    role="group"
    :aria-label="person.name"
    :style="{ '--colour': TOKEN_COLOURS[person.token] }"
    :data-testid="`paddle-${seat}`"
    :data-standing="standing"
  >
    <DangerNote v-if="danger" class="note" :danger :of="shared ? 'short' : 'purchase'" />
    <p v-if="shared" class="purse" data-testid="paddle-pops">{{ popsText(pops) }}</p>
    <div class="paddle" :class="shared ? 'shared' : 'alone'">
      <p class="status" :class="{ overtaken: overtaken && asked, 'visually-hidden': shared }" role="status">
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
        <span v-if="shared" class="who">
          <TokenArt :token="person.token" /><bdi>{{ callName }}</bdi>
        </span>
        <IconGavel v-else aria-hidden="true" />
        <span>{{ asked ? t('deals.paddle.bid', { pops: n(amount) }) : t(`deals.bidder.${standing}`) }}</span>
        <kbd v-if="asked && settings.chosen.shortcuts" aria-hidden="true">{{ keys.bid }}</kbd>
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
  </div>
</template>

<style scoped>
.holder {
  align-self: end;
  flex: 0 1 31em;
  min-width: 0;
  container-type: inline-size;
}

.note {
  margin-bottom: 4px;
}

.purse {
  display: none;
  margin-bottom: 2px;
  color: var(--colour);
  font: 600 max(0.75rem, 0.9em) / 1.1 var(--font-display);
  text-align: center;
}

/* On a low phone these paddles take the place of the players, and so of what each has to bid with. */
@media (max-height: 44em) {
  .purse {
    display: block;
  }
}

.paddle {
  display: grid;
  align-items: center;
  gap: 6px;
}

.alone {
  grid-template: 'pass pass status' auto 'less more bid' auto / max(52px, 4em) max(52px, 4em) minmax(0, 1fr);
}

.paddle > button {
  --height: max(44px, 2.4em);
  min-width: 0;
  padding: 0 2px;
  font-size: 1.1em;
}

.status {
  grid-area: status;
  color: var(--text-soft);
  font: 500 max(12px, 1.05em) / 1.1 var(--font-display);
  text-align: center;
  text-shadow: 0 1px 0.4em var(--night);
}

.overtaken {
  color: var(--gold);
}

.paddle > .bid {
  --height: max(48px, 2.4em);
  grid-area: bid;
  font-size: 1.4em;
}

.paddle > .leads {
  background: var(--gold);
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

kbd {
  padding: 0.1em 0.4em;
  border: 1px solid;
  border-radius: 0.35em;
  font: 600 max(12px, 0.6em) / 1.2 var(--font-display);
}

.shared {
  grid-template: 'bid bid bid' auto 'less more pass' auto / 1fr 1fr 1.3fr;
  gap: 5px 3px;
}

.shared > button {
  --depth: 2px;
  border-radius: 14px;
}

.shared > .bid {
  flex-wrap: wrap;
  align-content: center;
  gap: 0 0.3em;
  height: max(52px, 3em);
  font-size: 1.15em;
  line-height: 1.05;
}

.shared > .bid:not([aria-disabled='true']) {
  --top: var(--colour);
  --bottom: var(--colour);
  --edge: #0008;
}

.who {
  display: flex;
  flex: 0 0 100%;
  align-items: center;
  justify-content: center;
  gap: 0.2em;
  font-size: max(12px, 0.8em);
}

.who svg {
  font-size: 1.5em;
}

@container (max-width: 150px) {
  .shared {
    grid-template: 'bid bid' auto 'less more' auto 'pass pass' auto / 1fr 1fr;
  }
}

@container (max-width: 120px) {
  .who bdi {
    display: none;
  }
}

@container (max-width: 90px) {
  .purse {
    display: none;
  }

  .shared {
    grid-template: 'bid' auto 'more' auto 'less' auto 'pass' auto / minmax(0, 1fr);
    gap: 2px;
  }

  .shared > .bid {
    --height: 44px;
    height: 44px;
    font-size: 12px;
  }
}

@media (pointer: coarse), (max-width: 979px) {
  kbd {
    display: none;
  }
}
</style>
