<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { WorthPoint } from '../../engine/record/timeline'
import type { Identity } from '../../protocol/room'
import TokenArt from '../art/TokenArt.vue'
import { stepFor } from './graph-layout'

const { rounds } = defineProps<{ rounds: readonly WorthPoint[]; players: readonly Identity[] }>()

const MOST_ROWS = 20

const { t, n } = useI18n()
const rows = computed(() => {
  const last = rounds.length - 1
  const step = stepFor(last, MOST_ROWS)
  return [...rounds.entries()].filter(([round]) => round % step === 0 || round === last)
})
</script>

<template>
  <details>
    <summary>{{ t('finale.graph.numbers') }}</summary>
    <table>
      <thead>
        <tr>
          <th scope="col">{{ t('finale.graph.round') }}</th>
          <th v-for="(player, seat) in players" :key="seat" scope="col">
            <TokenArt :token="player.token" /><bdi class="visually-hidden">{{ player.name }}</bdi>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="[round, row] in rows" :key="round">
          <th scope="row">{{ round === 0 ? t('finale.graph.start') : n(round) }}</th>
          <td v-for="(pops, seat) in row.worth" :key="seat">{{ n(pops) }}</td>
        </tr>
      </tbody>
    </table>
  </details>
</template>

<style scoped>
summary {
  width: fit-content;
  padding: 0.3em;
  color: var(--text-soft);
  font-size: 0.8125em;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-size: 0.75em;
  text-align: end;
}

th {
  position: relative;
}

th:first-child {
  text-align: start;
}

tbody tr {
  border-top: 1px solid var(--line);
}

svg {
  font-size: 1.85em;
}
</style>
