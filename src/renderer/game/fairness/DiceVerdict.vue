<script setup lang="ts">
import { computed } from 'vue'
import IconWaiting from '~icons/ph/hourglass-medium-fill'
import IconVerified from '~icons/ph/seal-check-fill'
import IconWarning from '~icons/ph/warning-fill'
import { n, t } from '../../kit/i18n/i18n'
import type { Fault, Verdict } from './verdict'

/** `brief`: that all is well is said without the reasons, which the dice page has. */
const { verdict } = defineProps<{ verdict: Verdict; brief?: boolean }>()

const ICONS = { checking: IconWaiting, verified: IconVerified, warning: IconWarning }

/** People count rolls and moves from 1. */
function faultText(fault: Fault): string {
  const roll = 'roll' in fault ? n(fault.roll + 1) : ''
  const move = 'move' in fault ? n(fault.move + 1) : ''
  const dice = fault.kind === 'dice' && { shown: fault.shown.join(' + '), expected: fault.expected.join(' + ') }
  return t(`fairness.faults.${fault.kind}`, { roll, move, ...dice })
}

const detail = computed(() => {
  if (verdict.status === 'checking') return t('fairness.fetching')
  if (verdict.status === 'warning') return faultText(verdict.fault)
  const rolls = t('fairness.rolls', { count: n(verdict.rolls) }, verdict.rolls === 1 ? 1 : 2)
  const cards = t('league.cards', { count: n(verdict.cards) }, verdict.cards === 1 ? 1 : 2)
  return `${t('fairness.checked', { rolls, cards })} ${t(`fairness.basis.${verdict.basis}`)}`
})
</script>

<template>
  <div
    class="verdict inline gap-l well"
    :class="[verdict.status, { brief }]"
    data-testid="dice-verdict"
    :data-status="verdict.status"
  >
    <component :is="ICONS[verdict.status]" class="text-2xl" aria-hidden="true" />
    <p class="grow" :role="verdict.status === 'warning' ? 'alert' : 'status'">
      <strong class="display text-l">{{ t(`fairness.verdict.${verdict.status}`) }}</strong>
      <span v-show="!brief || verdict.status !== 'verified'" class="soft block text-xs">{{ detail }}</span>
    </p>
    <slot />
  </div>
</template>

<style scoped>
.verdict {
  --tone: var(--violet);
  border: 1px solid var(--tone);
  color: var(--tone);
}

.verified {
  --tone: var(--good);
  border-color: var(--glow-good);
  background: linear-gradient(100deg, var(--glow-good) -70%, transparent 70%) var(--well);
}

.brief.verified {
  justify-self: center;
  padding-block: 0;
  border-color: transparent;
  background: var(--well);
  font-size: var(--verdict-size, var(--text-s));
}

.warning {
  --tone: var(--danger);
  border-width: 2px;
  background: var(--well-danger);
}
</style>
