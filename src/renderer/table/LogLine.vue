<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { GameEvent } from '../../engine/events'
import TokenArt from '../art/TokenArt.vue'
import { eventText } from './log-text'
import { useTable } from './table'

defineProps<{ event: GameEvent }>()
const { t, n } = useI18n()
const { info } = useTable()
</script>

<template>
  <li v-if="event.type === 'turnStarted'" class="round">{{ t('table.round', { round: n(event.round) }) }}</li>
  <li v-else :class="{ plain: event.type === 'diceRolled' || event.type === 'moved' }">
    <TokenArt v-if="'seat' in event" :token="info.players[event.seat]?.token ?? 'star'" />
    {{ eventText(event, info) }}
  </li>
</template>

<style scoped>
li {
  display: flex;
  gap: 0.4em;
  padding-block: 0.15em;
  overflow-wrap: anywhere;
}

svg {
  font-size: 1.25em;
}

.plain {
  color: var(--text-soft);
}

.round {
  align-items: center;
  color: var(--violet);
  font-family: var(--font-display);
}

.round::before,
.round::after {
  flex: 1;
  border-top: 1px solid var(--line);
  content: '';
}
</style>
