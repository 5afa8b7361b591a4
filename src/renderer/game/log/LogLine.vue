<script setup lang="ts">
import type { GameEvent } from '../../../engine/events'
import { playersAt } from '../../../engine/record/takeover'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import { n, t } from '../../kit/i18n/i18n'
import { isBidding } from './log-lines'
import { eventText } from './log-text'
import { useTable } from '../shown/table'

const { event } = defineProps<{ event: GameEvent; move: number }>()
const { info } = useTable()
const token = 'seat' in event ? info.players[event.seat]?.token : undefined
</script>

<template>
  <li v-if="event.type === 'turnStarted'" class="round inline">{{ t('table.round', { round: n(event.round) }) }}</li>
  <li
    v-else
    class="line wraps"
    :style="{ borderColor: token && TOKEN_COLOURS[token] }"
    :class="{ soft: event.type === 'diceRolled' || event.type === 'moved' || isBidding(event) }"
  >
    {{ eventText(event, { ...info, players: playersAt(info.players, move) }) }}
  </li>
</template>

<style scoped>
.line {
  padding: 0.15em 0 0.15em 0.55em;
  border-left: 0.3em solid;
}

.round {
  padding-block: 0.15em;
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
