<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconWaiting from '~icons/ph/hourglass-medium-fill'
import IconVerified from '~icons/ph/seal-check-fill'
import IconWarning from '~icons/ph/warning-fill'
import { n } from '../../kit/i18n/numbers'
import type { Fault, Verdict } from './verdict'

const { verdict } = defineProps<{ verdict: Verdict }>()

const ICONS = { checking: IconWaiting, verified: IconVerified, warning: IconWarning }
const { t } = useI18n()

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
  const cards = t('fairness.cards', { count: n(verdict.cards) }, verdict.cards === 1 ? 1 : 2)
  return `${t('fairness.checked', { rolls, cards })} ${t(`fairness.basis.${verdict.basis}`)}`
})
</script>

<template>
  <div class="verdict" :class="verdict.status" data-testid="dice-verdict" :data-status="verdict.status">
    <component :is="ICONS[verdict.status]" class="seal" aria-hidden="true" />
    <p :role="verdict.status === 'warning' ? 'alert' : 'status'">
      <strong>{{ t(`fairness.verdict.${verdict.status}`) }}</strong>
      <span class="reasons">{{ detail }}</span>
    </p>
    <slot />
  </div>
</template>

<style scoped>
.verdict {
  --tone: var(--violet);
  display: flex;
  align-items: center;
  gap: 0.75rem;
  padding: 0.625rem 0.875rem;
  border: 1px solid var(--tone);
  border-radius: var(--radius);
  background: var(--well);
  text-align: start;
}

.verified {
  --tone: var(--good);
  border-color: #6ff0c066;
  background: linear-gradient(100deg, #14404f, var(--well) 70%);
}

.warning {
  --tone: var(--danger);
  border-width: 2px;
  background: #4d0c30;
}

.seal {
  color: var(--tone);
  font-size: 1.75em;
}

p {
  flex: 1;
  color: var(--text-soft);
  font-size: 0.8125em;
  line-height: 1.3;
}

strong {
  display: block;
  color: var(--tone);
  font: 600 1.4em/1.25 var(--font-display);
}
</style>
