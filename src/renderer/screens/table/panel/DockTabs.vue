<script setup lang="ts">
import { computed } from 'vue'
import { type Tab, useTable } from '../../../game/shown/table'
import { t } from '../../../kit/i18n/i18n'
import { closeOnBack } from '../../../kit/ui/back'

const { me, tab, inspected, showTab } = useTable()
const tabs = computed((): Tab[] => (me.value === null ? ['now', 'log'] : ['now', 'groups', 'log']))

closeOnBack(
  () => tab.value !== 'now',
  () => showTab('now'),
)
</script>

<template>
  <div class="tabs">
    <button
      v-for="name in tabs"
      :key="name"
      type="button"
      class="bare display text-medium"
      :class="name === tab && !inspected ? 'lit' : 'soft'"
      :aria-pressed="name === tab && !inspected"
      :data-testid="`tab-${name}`"
      @click="showTab(name)"
    >
      {{ t(`table.tabs.${name}`) }}
    </button>
  </div>
</template>

<style scoped>
.tabs {
  --light: var(--violet);
  display: flex;
  flex: auto;
  font-size: clamp(12px, 4vmin, 1em);
}

button {
  flex: auto;
  min-width: var(--target);
  height: var(--target);
  border-radius: var(--radius-round);
}
</style>
