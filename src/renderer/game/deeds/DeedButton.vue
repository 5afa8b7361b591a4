<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconHammer from '~icons/ph/hammer-fill'
import IconWarning from '~icons/ph/warning-fill'
import { withDanger } from '../board/build-option'
import { n } from '../../kit/i18n/numbers'
import { useControls } from '../controls/controls'
import { useGuard } from '../../kit/ui/guard'
import { steady } from '../../kit/ui/steady'
import { useTable } from '../shown/table'
import { deedFacts, deedOn } from './group-deeds'

/** `row`: its place in a list, where another group may come to stand. */
const { tile, raising, row = 0 } = defineProps<{ tile: number; raising: boolean; row?: number }>()
const { t } = useI18n()
const { view } = useTable()
const { allows, dangerOf, send } = useControls()
const guard = useGuard()

const facts = steady(() => deedFacts(view.value, tile))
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
const ready = computed(() => deed.value !== null && allows(deed.value.command) && !guard.up.value)

// Once a debt is paid, one more tap must not sell what is no longer needed.
const inDebt = computed(() => view.value.state.debt !== undefined)
watch([verb, inDebt, () => danger.value > 0, () => tile, () => row], () => guard.raise())

function press(): void {
  if (deed.value && !guard.stopsPress()) void send(deed.value.command)
}
</script>

<template>
  <button
    type="button"
    :class="[verb ?? 'none', { raising, risky: danger }]"
    :aria-disabled="!ready"
    :aria-label="label"
    :title="label"
    :data-testid="`${verb ?? (raising ? 'mortgaged' : 'build')}-${tile}`"
    @click="press"
  >
    <template v-if="!deed">{{ spent }}</template>
    <template v-else-if="verb === 'build'"
      ><component :is="danger ? IconWarning : IconHammer" aria-hidden="true" />{{ n(deed.pops) }}</template
    >
    <template v-else>
      <small><IconWarning v-if="danger" aria-hidden="true" />{{ t(`deals.verb.${verb}`) }}</small>
      {{ raising ? '+' : '−' }}{{ n(deed.pops) }}
    </template>
  </button>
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
