<script setup lang="ts">
import { computed } from 'vue'
import type { WorthPoint } from '../../../engine/record/timeline'
import type { Identity } from '../../../protocol/room-view'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n, t } from '../../kit/i18n/i18n'
import { stepFor } from './graph-layout'

const { rounds, players } = defineProps<{ rounds: readonly WorthPoint[]; players: readonly Identity[] }>()

const MOST_ROWS = 20
/** More columns of large fortunes than this do not fit a phone. */
const PLAYERS_PER_TABLE = 3

const rows = computed(() => {
  const last = rounds.length - 1
  const step = stepFor(last, MOST_ROWS)
  return [...rounds.entries()].filter(([round]) => round % step === 0 || round === last)
})
const tables = computed(() =>
  [...players.keys()]
    .filter((seat) => seat % PLAYERS_PER_TABLE === 0)
    .map((first) => [...players.entries()].slice(first, first + PLAYERS_PER_TABLE)),
)
</script>

<template>
  <details>
    <summary class="fine-print">{{ t('finale.graph.numbers') }}</summary>
    <div class="cluster gap-xl">
      <table v-for="(columns, index) in tables" :key="index" class="text-end text-xs">
        <thead>
          <tr>
            <th scope="col">{{ t('finale.graph.round') }}</th>
            <th v-for="[seat, player] in columns" :key="seat" class="relative" scope="col">
              <TokenArt class="text-2xl" :token="player.token" /><bdi class="visually-hidden">{{ player.name }}</bdi>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="[round, row] in rows" :key="round">
            <th scope="row">{{ round === 0 ? t('finale.graph.start') : n(round) }}</th>
            <td v-for="[seat] in columns" :key="seat">{{ n(row.worth[seat] ?? 0) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </details>
</template>

<style scoped>
summary {
  width: fit-content;
  padding: var(--space-xs);
}

table {
  flex: 1 0 16em;
  border-collapse: collapse;
}

th:first-child {
  text-align: start;
}

tbody tr {
  border-top: 1px solid var(--line);
}
</style>
