<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconGroups from '~icons/ph/cards-fill'
import IconLog from '~icons/ph/clock-counter-clockwise-bold'
import IconNow from '~icons/ph/map-pin-fill'
import { type Tab, useTable } from '../../../game/shown/table'

const ICONS = { now: IconNow, groups: IconGroups, log: IconLog }

const { t } = useI18n()
const { info, me, tab, inspected, showTab } = useTable()
const tabs = computed((): Tab[] => (me.value === null ? ['now', 'log'] : ['now', 'groups', 'log']))

// On a small phone that lies on its side, the trade button takes the room of the words.
const narrow = useMediaQuery('(min-aspect-ratio: 6/5) and (max-width: 829px)')
const asIcons = computed(() => narrow.value && info.rules.trading)
</script>

<template>
  <div class="tabs" :class="{ icons: asIcons }">
    <button
      v-for="name in tabs"
      :key="name"
      type="button"
      :aria-pressed="name === tab && !inspected"
      :data-testid="`tab-${name}`"
      @click="showTab(name)"
    >
      <component :is="ICONS[name]" v-if="asIcons" aria-hidden="true" />
      <span :class="{ 'visually-hidden': asIcons }">{{ t(`table.tabs.${name}`) }}</span>
    </button>
  </div>
</template>

<style scoped>
.tabs {
  display: flex;
  flex: 1;
  min-width: 0;
  border-radius: 22px;
  background: var(--well);
  box-shadow: inset 0 0 0 1px var(--line);
}

button {
  flex: 1 1 auto;
  min-width: 44px;
  height: 44px;
  padding: 0 0.3em;
  border: 0;
  border-radius: 22px;
  background: none;
  color: var(--text-soft);
  font: 500 min(1.05em, 5.5vw) var(--font-display);
}

.icons button {
  display: grid;
  place-items: center;
  min-width: 0;
  font-size: 1.1rem;
}

[aria-pressed='true'] {
  background: var(--violet);
  color: var(--ink);
  font-weight: 600;
}
</style>
