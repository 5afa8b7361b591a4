<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import GameBanners from '../game-menu/GameBanners.vue'
import ActionBar from './ActionBar.vue'
import DrawnCard from './DrawnCard.vue'
import GameLog from './GameLog.vue'
import InspectPanel from './InspectPanel.vue'
import MyGroups from './MyGroups.vue'
import PlayerList from './PlayerList.vue'
import { sinceRoll } from './recent-events'
import { type Tab, useTable } from './table'
import TableTools from './TableTools.vue'
import TileDetails from './TileDetails.vue'
import TurnWords from './TurnWords.vue'

const { t } = useI18n()
const { state, recent, me, myTurn, tab, inspected } = useTable()
const panel = useTemplateRef('panel')

const tabs = computed((): Tab[] => (me.value === null ? ['now', 'log'] : ['now', 'groups', 'log']))
const offer = computed(() => state.value.turn?.offer ?? null)
const here = computed(() => state.value.players[state.value.turn?.seat ?? -1]?.position)
const card = computed(() => {
  const drawn = sinceRoll(recent.value).find((event) => event.type === 'cardDrawn')
  return drawn && here.value !== undefined && !state.value.groups[here.value] ? drawn : null
})

function show(next: Tab): void {
  inspected.value = null
  tab.value = next
}

watch(offer, (tile) => tile !== null && myTurn.value && show('now'))
watch([tab, inspected, offer], () => panel.value?.scrollTo(0, 0))
</script>

<template>
  <div class="dock">
    <PlayerList brief />
    <TableTools docked>
      <div class="tabs">
        <button
          v-for="name in tabs"
          :key="name"
          type="button"
          :aria-pressed="name === tab && !inspected"
          :data-testid="`tab-${name}`"
          @click="show(name)"
        >
          {{ t(`table.tabs.${name}`) }}
        </button>
      </div>
    </TableTools>
    <GameBanners class="notices" />
    <div ref="panel" class="sheet" tabindex="0" role="group" :aria-label="t('table.details')" data-anchor="log">
      <InspectPanel v-if="inspected" />
      <MyGroups v-else-if="tab === 'groups' && me !== null" :seat="me" />
      <GameLog v-else-if="tab === 'log'" />
      <template v-else-if="offer !== null">
        <TileDetails :tile="offer" data-testid="offer" />
        <slot name="hint" />
      </template>
      <template v-else>
        <slot name="hint" />
        <TurnWords class="words" />
        <DrawnCard v-if="card" :drawn="card" />
        <TileDetails v-else-if="here !== undefined" :tile="here" />
      </template>
    </div>
    <ActionBar docked />
  </div>
</template>

<style scoped>
.dock {
  display: flex;
  flex-direction: column;
  gap: 4px;
  min-height: 0;
  padding: 4px 2px 0;
}

.tabs {
  display: flex;
  flex: 1;
  min-width: 0;
  border-radius: 18px;
  background: var(--well);
  box-shadow: inset 0 0 0 1px var(--line);
}

.tabs button {
  flex: 1 1 auto;
  height: 36px;
  padding: 0 0.3em;
  border: 0;
  border-radius: 18px;
  background: none;
  color: var(--text-soft);
  font: 500 1.05em var(--font-display);
}

.tabs [aria-pressed='true'] {
  background: var(--violet);
  color: var(--ink);
  font-weight: 600;
}

.notices {
  min-height: 0;
  overflow-y: auto;
}

.sheet {
  position: relative;
  display: grid;
  flex: 1 1 0;
  grid-auto-rows: max-content;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 5px;
  padding: 3px;
  overflow: hidden auto;
  outline-offset: -2px;
}

.words {
  font-size: max(12px, 0.92em);
}
</style>
