<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconHammer from '~icons/ph/hammer-fill'
import IconWarning from '~icons/ph/warning-fill'
import { withDanger } from '../board/build-option'
import { n } from '../../kit/i18n/numbers'
import { useControls } from '../controls/controls'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import { steady } from '../../kit/ui/steady'
import { useTable } from '../shown/table'
import { deedFacts, deedOn } from './group-deeds'

const { tile, raising } = defineProps<{ tile: number; raising: boolean }>()
const { t } = useI18n()
const { view } = useTable()
const { live, occasion, sending, allows, dangerOf, send } = useControls()

// As the host has it, so that the next level need not wait for the last one's animation.
const facts = steady(() => deedFacts(live.value ?? view.value, tile))
const deed = computed(() => deedOn(facts.value, raising))
const verb = computed(() => deed.value?.command.type)
const danger = computed(() => {
  const type = verb.value
  return type === 'build' || type === 'redeem' ? dangerOf({ type, tile }) : 0
})
const label = computed(() =>
  deed.value ? withDanger(deed.value.label, danger.value) : `${facts.value.option.group.name}: ${spent.value}`,
)
const spent = computed(() => t(raising ? 'board.standing.mortgaged' : 'table.groups.full'))
</script>

<template>
  <ArmedButton
    as="button"
    :does="`${verb} ${tile} ${danger > 0} ${occasion}`"
    :price="facts.option.level"
    :class="[verb ?? 'none', { raising, risky: danger }]"
    :disabled="!deed || !allows(deed.command) || sending"
    :aria-label="label"
    :title="label"
    :data-testid="`${verb ?? (raising ? 'mortgaged' : 'build')}-${tile}`"
    @press="deed && send(deed.command)"
  >
    <template v-if="!deed">{{ spent }}</template>
    <template v-else-if="verb === 'build'"
      ><component :is="danger ? IconWarning : IconHammer" aria-hidden="true" />{{ n(deed.pops) }}</template
    >
    <template v-else>
      <small><IconWarning v-if="danger" aria-hidden="true" />{{ t(`deals.verb.${verb}`) }}</small>
      {{ raising ? '+' : '−' }}{{ n(deed.pops) }}
    </template>
  </ArmedButton>
</template>

<style scoped>
button {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0 0.2em;
  min-width: 4em;
  min-height: max(32px, 2.2em);
  padding: 0 0.4em;
  border: 0;
  border-radius: 0.5em;
  background: var(--gold);
  color: var(--ink);
  font-family: var(--font-display);
  line-height: 1.05;
}

.raising,
.redeem {
  flex-direction: column;
  min-width: 5.6em;
}

.raising {
  background: var(--good);
}

.risky {
  background: var(--danger);
}

button[aria-disabled='true'] {
  background: var(--well);
  color: #bfb0e6;
  cursor: default;
}

button.none {
  background: none;
  color: var(--gold);
}

button:focus-visible {
  outline-offset: -1px;
}

@media (pointer: coarse) {
  button {
    min-width: 5em;
    min-height: 44px;
  }
}
</style>
