<script setup lang="ts">
import { computed } from 'vue'
import IconLoses from '~icons/ph/trend-down-bold'
import IconPays from '~icons/ph/trend-up-bold'
import type { Balance, TileTally } from '../../../../engine/board/balance'
import { type Board, tileAt } from '../../../../engine/board/board'
import { GROUP_COUNT } from '../../../../engine/board/layout'
import { groupColour } from '../../../kit/art/group-colours'
import { n, t } from '../../../kit/i18n/i18n'
import { tileName } from '../../../kit/i18n/wording'

const { balance, board, cutShort } = defineProps<{ balance: Balance; board: Board; cutShort: boolean }>()

/** Rounded down, so that 1.0 is shown only for a group that does pay back. */
function returnOf(tiles: TileTally[]): number | null {
  const total = (field: keyof TileTally) => tiles.reduce((sum, tile) => sum + tile[field], 0)
  return total('spent') > 0 ? Math.floor((total('earned') / total('spent')) * 10) / 10 : null
}

/** Next to no group pays back within a round limit, so there they are held against each other. */
const par = computed(() => (cutShort ? (returnOf(balance.tiles) ?? 1) : 1))

const rows = computed(() => {
  const counts = balance.tiles.map(({ hits }) => hits)
  const [all, most] = [counts.reduce((sum, hits) => sum + hits), Math.max(...counts)]
  return balance.tiles.map((tally, number) => {
    const tile = tileAt(board, number)
    return {
      tile,
      share: n(tally.hits / all, { style: 'percent', minimumFractionDigits: 1 }),
      bar: {
        width: `${(tally.hits / most) * 100}%`,
        background: tile.kind === 'group' ? groupColour(tile.colour) : undefined,
      },
      payback: returnOf([tally]),
    }
  })
})
const paying = computed(() => rows.value.filter(({ payback }) => payback !== null && payback >= par.value).length)
const verdict = computed(() => ({ count: paying.value, groups: GROUP_COUNT, par: n(par.value) }))
</script>

<template>
  <section class="stack gap-xs">
    <h2 class="text-xl">{{ t(cutShort ? 'editor.balance.atPar' : 'editor.balance.paying', verdict) }}</h2>
    <p class="fine-print">{{ t('editor.balance.legend') }}</p>
    <p v-if="cutShort" class="fine-print">{{ t('editor.balance.cutShort') }}</p>
    <table class="fine-print" data-testid="tile-results">
      <thead>
        <tr>
          <th scope="col">{{ t('editor.cards.tile') }}</th>
          <th scope="col">{{ t('editor.balance.hits') }}</th>
          <th scope="col">{{ t('editor.balance.payback') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="({ tile, share, bar, payback }, number) in rows"
          :key="number"
          :class="{ 'text-white': tile.kind === 'group' }"
        >
          <th scope="row" class="wraps">
            <bdi>{{ tileName(tile) }}</bdi>
            <span class="bar block" :style="bar" />
          </th>
          <td>{{ share }}</td>
          <td v-if="payback !== null" :class="payback >= par ? 'text-good' : 'text-danger'">
            <component :is="payback >= par ? IconPays : IconLoses" aria-hidden="true" />
            {{ n(payback, { minimumFractionDigits: 1 }) }}×
          </td>
          <td v-else>{{ tile.kind === 'group' ? t('editor.balance.neverBought') : '' }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
table {
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
  text-align: end;
}

th,
td {
  padding: var(--space-xs) 0 var(--space-xs) var(--space-l);
  white-space: nowrap;
}

th:first-child {
  width: 100%;
  padding-left: 0;
  font: 500 var(--text-l) var(--font-display);
  text-align: start;
  white-space: normal;
}

.bar {
  height: 7px;
  border-radius: var(--radius-round);
  background: var(--edge-chosen);
}

td svg {
  vertical-align: -0.2em;
}
</style>
