<script setup lang="ts">
import { computed, useTemplateRef, watch, watchPostEffect } from 'vue'
import IconEnd from '~icons/ph/arrow-fat-right-fill'
import IconDice from '~icons/ph/dice-five-fill'
import IconForward from '~icons/ph/fast-forward-fill'
import IconHeart from '~icons/ph/heart-fill'
import IconBag from '~icons/ph/shopping-bag-fill'
import { groupAt } from '../../../engine/board/board'
import CardHand from '../backstage/CardHand.vue'
import CheerBar from '../crowd/CheerBar.vue'
import { n, t } from '../../kit/i18n/i18n'
import { useSettings } from '../../kit/settings/settings'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import { useNotices } from '../../kit/ui/notices'
import { anchor } from '../shown/anchors'
import { useControls } from '../controls/controls'
import BuildOffer from './BuildOffer.vue'
import DangerNote from '../controls/DangerNote.vue'
import KeyCap from '../controls/KeyCap.vue'
import SecondButton from './SecondButton.vue'
import { STEP_KEYS } from '../controls/shortcuts'
import { useTable } from '../shown/table'

const ICONS = { roll: IconDice, buy: IconBag, skip: null, endTurn: IconEnd, pick: IconHeart, raise: null }
const KEYS = { ...STEP_KEYS, pick: STEP_KEYS.buy, raise: undefined }

const settings = useSettings()
const notices = useNotices()
const { info, myTurn, mySeats } = useTable()
const controls = useControls()
const { step, occasion, waiting, sending, animating, hold, press } = controls
const { picks, lot, plan, buildOffer, danger, endsIn, cardTime, mayPlayCard } = controls

const bigButton = useTemplateRef('bigButton')
const ready = computed(() => step.value !== null && bigButton.value?.armed)
/** The roll that gives up the bias says so, and does not look like the thing to do. */
const forgoing = computed(() => step.value === 'roll' && picks.value.length > 0)
/** A roll also gives up this turn's card, so a finger that drums on Fast-forward must not reach it. */
const free = computed(() =>
  step.value === 'roll' ? !forgoing.value && !mayPlayCard.value : step.value === null || step.value === 'endTurn',
)
const icon = computed(() => (step.value ? ICONS[step.value] : animating.value && myTurn.value ? IconForward : null))
const label = computed(() => {
  if (plan.value) return t('deals.debt.raise', { pops: n(plan.value.raised) })
  if (forgoing.value) return t('deals.bias.forgo')
  if ((step.value === 'buy' || step.value === 'pick') && lot.value !== null) {
    const price = n(groupAt(info.board, lot.value).price)
    return t(step.value === 'buy' ? 'table.do.buy' : 'deals.bias.pick', { price })
  }
  if (endsIn.value) return t('table.do.ending')
  if (step.value) return t(`table.do.${step.value}`)
  if (hold.value) return t(`table.wait.${hold.value}`)
  return t(`table.wait.${myTurn.value ? 'forward' : mySeats.value.length > 0 ? 'others' : 'watching'}`)
})

/** A finger that keeps tapping keeps the button dark, so it is told why. One early press is only half a double click. */
let earlyPresses = 0
function explainEarly(): void {
  if (!free.value && ++earlyPresses > 1) notices.show(t('table.wait.tooFast'))
}
watch([ready, step], () => {
  earlyPresses = 0
  notices.dismiss(t('table.wait.tooFast'))
})

watchPostEffect(() => {
  if (!waiting.value && document.activeElement === document.body) anchor('primary')?.focus({ preventScroll: true })
})
</script>

<template>
  <div class="actions" data-anchor="actions">
    <DangerNote v-if="danger" class="above" :danger />
    <BuildOffer v-else-if="buildOffer" class="above levels" v-bind="buildOffer" />
    <CardHand v-else-if="cardTime" class="above levels cards" :view="cardTime.view" :seat="cardTime.seat" />
    <CheerBar v-if="waiting" class="above" />
    <div v-else class="second text-l">
      <SecondButton><slot /></SecondButton>
    </div>
    <ArmedButton
      v-show="!waiting"
      ref="bigButton"
      :does="`${step} ${lot} ${danger > 0} ${occasion}`"
      :price="label"
      :free
      :disabled="sending || !(step || animating)"
      :shortcut="step ? KEYS[step] : undefined"
      :variant="forgoing ? 'secondary' : 'primary'"
      class="primary"
      :aria-disabled="!ready"
      data-testid="primary-action"
      data-anchor="primary"
      :data-action="ready ? step : 'wait'"
      @press="press"
      @early="explainEarly"
    >
      <span v-if="endsIn && !settings.reducedMotion" class="fuse" :style="{ animationDuration: `${endsIn}ms` }" />
      <component :is="icon" v-if="icon" aria-hidden="true" />
      {{ label }}
      <KeyCap v-if="step && KEYS[step]">{{ KEYS[step] }}</KeyCap>
    </ArmedButton>
  </div>
</template>

<style scoped>
/* As high as the big button, so that nothing moves when the crowd's bar takes its place. */
.actions {
  display: grid;
  flex: none;
  grid-template-columns: var(--action-columns, minmax(0, 1fr) 16.5em minmax(0, 1fr));
  align-items: center;
  gap: var(--space-m);
  width: 100%;
  min-height: max(48px, 3.5em);
}

.above {
  grid-column: 1 / -1;
  justify-self: center;
  width: min(100%, 29em);
}

.actions > .levels {
  display: var(--levels, flex);
}

.actions > .cards {
  flex-direction: column;
  width: min(100%, 36em);
}

.primary {
  --height: max(48px, 2.5em);
  position: relative;
  grid-column: 2;
  align-self: end;
  padding: 0 var(--space-s);
  font-size: var(--text-xl);
  line-height: 1;
}

.second {
  display: grid;
  justify-self: end;
  width: min(100%, 9em);
}

.second > :deep(button) {
  --height: max(48px, 2.5em);
  gap: var(--space-xs);
  padding: 0 var(--space-xs);
  line-height: 1;
}

/* Glass would let the stage's lightsticks shine through its words. */
.second > :deep(.is-ghost) {
  --face: var(--well);
}

.fuse {
  position: absolute;
  inset: auto 1em 0.2em;
  height: 0.15em;
  border-radius: 1em;
  background: currentColor;
  transform-origin: left;
  animation: burn linear forwards;
}

@keyframes burn {
  to {
    transform: scaleX(0);
  }
}
</style>
