<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../kit/i18n/i18n'
import { isolated } from '../../../kit/i18n/wording'
import GameLog from '../../../game/log/GameLog.vue'
import InspectPanel from './InspectPanel.vue'
import MyGroups from '../../../game/deeds/MyGroups.vue'
import { useTable } from '../../../game/shown/table'

const { me, mySeats, players, inspected } = useTable()

const title = computed(() => {
  const name = isolated(players.value[me.value ?? -1]?.name)
  return mySeats.value.length > 1 ? t('table.groups.of', { name }) : t('table.groups.title')
})
</script>

<template>
  <div class="lists flex-stack">
    <slot />
    <div v-if="inspected" class="inspected scrolls" tabindex="0" role="group" :aria-label="t('table.details')">
      <InspectPanel />
    </div>
    <div class="rest flex-stack">
      <section v-if="me !== null" class="groups well flex-stack">
        <h2 class="wraps text-m">{{ title }}</h2>
        <div class="scrolls"><MyGroups :seat="me" /></div>
      </section>
      <section class="history well flex-stack">
        <h2 id="log-title" class="text-m">{{ t('log.title') }}</h2>
        <div class="scrolls" tabindex="0" role="group" aria-labelledby="log-title" data-anchor="log"><GameLog /></div>
      </section>
    </div>
  </div>
</template>

<style scoped>
.lists {
  flex: 1 1 auto;
  min-height: 15em;
}

.inspected {
  max-height: 45vh;
}

/* These ask for no room of their own. So the log is also laid out once for a new line, and not twice. */
.rest,
.history,
.history .scrolls {
  flex: 1 1 0;
  contain: strict;
}

.history {
  min-height: 25%;
}

section {
  padding: var(--space-s);
  box-shadow: inset 0 0 0 1px var(--line);
  contain: content;
}

.scrolls {
  position: relative;
  outline-offset: -2px;
}
</style>
