<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import IconEnd from '~icons/ph/arrow-fat-right-fill'
import IconDice from '~icons/ph/dice-five-fill'
import IconForward from '~icons/ph/fast-forward-fill'
import IconHeart from '~icons/ph/heart-fill'
import IconBag from '~icons/ph/shopping-bag-fill'
import { groupAt } from '../../../engine/board/board'
import CheerBar from '../crowd/CheerBar.vue'
import { n } from '../../kit/i18n/numbers'
import { useSettings } from '../../kit/settings/settings'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import { anchor } from '../shown/anchors'
import { useControls } from '../controls/controls'
import BuildOffer from './BuildOffer.vue'
import DangerNote from '../controls/DangerNote.vue'
import SecondButton from './SecondButton.vue'
import { STEP_KEYS } from '../controls/shortcuts'
import { useTable } from '../shown/table'

const ICONS = { roll: IconDice, buy: IconBag, skip: null, endTurn: IconEnd, pick: IconHeart, raise: null }
const KEYS = { ...STEP_KEYS, pick: STEP_KEYS.buy, raise: undefined }

const { docked } = defineProps<{ docked?: boolean }>()
const { t } = useI18n()
const settings = useSettings()
const { info, myTurn, mySeats, tab, inspected, desk } = useTable()
const { step, occasion, waiting, sending, animating, hold, picks, lot, plan, buildOffer, danger, endsIn, press } =
  useControls()

/** The dock is small, so the levels give way to whatever else the player has asked to see. */
const hasRoom = computed(() => {
  const subject = inspected.value
  if (!docked) return true
  if (desk.value) return false
  return subject ? 'tile' in subject && subject.tile === buildOffer.value?.next.tile : tab.value === 'now'
})
const bigButton = useTemplateRef('bigButton')
const ready = computed(() => step.value !== null && bigButton.value?.armed)
/** The roll that gives up the bias says so, and does not look like the thing to do. */
const forgoing = computed(() => step.value === 'roll' && picks.value.length > 0)
const free = computed(
  () => step.value === null || step.value === 'endTurn' || (step.value === 'roll' && !forgoing.value),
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

watchPostEffect(() => {
  if (!waiting.value && document.activeElement === document.body) anchor('primary')?.focus({ preventScroll: true })
})
</script>

<template>
  <div class="actions" :class="{ docked }" data-anchor="actions">
    <DangerNote v-if="danger" class="above" :danger />
    <BuildOffer v-else-if="buildOffer && hasRoom" class="above" v-bind="buildOffer" />
    <CheerBar v-if="waiting" class="cheering" />
    <SecondButton v-else class="second" :docked />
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
      :class="{ waiting: !step }"
      :aria-disabled="!ready"
      data-testid="primary-action"
      data-anchor="primary"
      :data-action="ready ? step : 'wait'"
      @press="press"
    >
      <span v-if="endsIn && !settings.reducedMotion" class="fuse" :style="{ animationDuration: `${endsIn}ms` }" />
      <component :is="icon" v-if="icon && !(forgoing && docked)" aria-hidden="true" />
      {{ label }}
      <kbd v-if="step && KEYS[step] && settings.chosen.shortcuts" aria-hidden="true">{{ KEYS[step] }}</kbd>
    </ArmedButton>
  </div>
</template>

<style scoped>
.actions {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr) 16.5em minmax(0, 1fr);
  align-items: center;
  gap: 0.7em;
  width: 100%;
}

.above,
.cheering {
  grid-column: 1 / -1;
  justify-self: center;
  width: min(100%, 29em);
}

/* As high as the big button, so that nothing moves when they change places. */
.actions:not(.docked) {
  min-height: max(44px, 3.5em);
}

.primary {
  position: relative;
  --height: max(44px, 2.5em);
  grid-column: 2;
  height: var(--height);
  padding-inline: 0.5em;
  font-size: 1.4em;
  white-space: nowrap;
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

.waiting {
  font-weight: 500;
}

.second {
  --height: max(44px, 2.7em);
  justify-self: end;
  padding-inline: 0.9em;
  font-size: 1.1em;
  white-space: nowrap;
}

kbd {
  padding: 0.1em 0.4em;
  border: 1px solid;
  border-radius: 0.35em;
  font: 600 max(12px, 0.6em) / 1.2 var(--font-display);
}

.docked {
  grid-template-columns: minmax(0, 1fr) minmax(0, 1.9fr);
  row-gap: 6px;
  padding-bottom: 4px;
}

.docked > .above,
.docked > .cheering {
  width: 100%;
}

.docked > button {
  --height: 48px;
  justify-self: stretch;
  padding-inline: 4px;
}

/* A phone that is zoomed in, or has large text. */
@media (max-width: 19em) {
  .docked > button {
    font-size: max(12px, 5.5vw);
    white-space: normal;
  }
}

.docked > button:only-of-type {
  grid-column: 1 / -1;
}

.docked kbd {
  display: none;
}
</style>
