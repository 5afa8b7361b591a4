<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { isolated } from '../../../kit/i18n/wording'
import GameLog from '../../../game/log/GameLog.vue'
import InspectPanel from './InspectPanel.vue'
import MyGroups from '../../../game/deeds/MyGroups.vue'
import { useTable } from '../../../game/shown/table'

const { t } = useI18n()
const { me, mySeats, players, inspected } = useTable()

const title = computed(() => {
  const name = isolated(players.value[me.value ?? -1]?.name)
  return mySeats.value.length > 1 ? t('table.groups.of', { name }) : t('table.groups.title')
})
</script>

<template>
  <div class="lists">
    <div v-if="inspected" class="scroll inspected" tabindex="0" role="group" :aria-label="t('table.details')">
      <InspectPanel />
    </div>
    <section v-if="me !== null" class="box groups">
      <h2>{{ title }}</h2>
      <div class="scroll"><MyGroups :seat="me" /></div>
    </section>
    <section v-if="!(inspected && 'seat' in inspected) || me === null" class="box history">
      <h2 id="log-title">{{ t('log.title') }}</h2>
      <div class="scroll" tabindex="0" role="group" aria-labelledby="log-title" data-anchor="log"><GameLog /></div>
    </section>
  </div>
</template>

<style scoped>
.lists {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  gap: 0.45em;
  min-height: 0;
}

.box {
  display: flex;
  flex-direction: column;
  min-height: 0;
  padding: 0.45em 0.4em 0.4em;
  overflow: hidden;
  border-radius: 0.9em;
  background: var(--well);
  box-shadow: inset 0 0 0 1px var(--line);
}

/* It gives up all the room that it can before an open tile or player gives up any. */
.groups {
  flex: 0 1000 auto;
  min-height: min(8em, 60%);
  contain: content;
}

.history {
  flex: 1 1 0;
  min-height: min(11vh, 25%);
  contain: strict;
}

h2 {
  padding: 0 0.2em 0.15em;
  font-size: 1.05em;
  overflow-wrap: anywhere;
}

.scroll {
  position: relative;
  min-height: 0;
  overflow: hidden auto;
  outline-offset: -2px;
}

/* With a height that does not follow its lines, the log is laid out once for a new one, and not twice. */
.history .scroll {
  flex: 1 1 0;
  contain: strict;
}

.inspected {
  flex: 0 1 auto;
  padding-bottom: 2px;
}

/* Beside a tip or an offer, a low screen has no room for the log as well as an open tile. */
@media (max-height: 44em) {
  .side:has(> .hint, > .strip) .inspected + .groups + .history {
    display: none;
  }
}
</style>
