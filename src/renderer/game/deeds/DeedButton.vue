<script setup lang="ts">
import { computed } from 'vue'
import IconHammer from '~icons/ph/hammer-fill'
import IconWarning from '~icons/ph/warning-fill'
import { withDanger } from '../board/build-option'
import { n, t } from '../../kit/i18n/i18n'
import { useControls } from '../controls/controls'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import { steady } from '../../kit/ui/steady'
import { useTable } from '../shown/table'
import { deedFacts, deedOn } from './group-deeds'

const { tile, raising } = defineProps<{ tile: number; raising: boolean }>()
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
    :variant="!deed ? 'plain' : danger ? 'danger' : 'gold'"
    size="small"
    class="deed"
    :does="`${verb} ${tile} ${danger > 0} ${occasion}`"
    :price="facts.option.level"
    :class="{ raising, spent: !deed }"
    :disabled="!deed || !allows(deed.command) || sending"
    :aria-label="label"
    :title="label"
    :data-testid="`${verb ?? (raising ? 'mortgaged' : 'build')}-${tile}`"
    @press="deed && send(deed.command)"
  >
    <template v-if="!deed">{{ spent }}</template>
    <span v-else-if="verb === 'build'" class="inline gap-xs text-l">
      <component :is="danger ? IconWarning : IconHammer" aria-hidden="true" />{{ n(deed.pops) }}
    </span>
    <template v-else>
      <small><IconWarning v-if="danger" aria-hidden="true" />{{ t(`deals.verb.${verb}`) }}</small>
      <span class="text-l">{{ raising ? '+' : '−' }}{{ n(deed.pops) }}</span>
    </template>
  </ArmedButton>
</template>

<style scoped>
.deed {
  --depth: 0px;
  flex: none;
  flex-direction: column;
  gap: 0;
  min-width: 5.5em;
  padding: 0 var(--space-s);
  border-radius: var(--radius-small);
  outline-offset: -1px;
}

.raising {
  --face: var(--good);
}

.deed.spent {
  background: var(--well);
  color: var(--gold);
  opacity: 1;
}
</style>
