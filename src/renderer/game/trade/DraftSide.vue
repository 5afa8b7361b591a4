<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import IconChosen from '~icons/ph/check-circle-fill'
import { holdingsOf, playerAt } from '../../../engine/state'
import { n, t } from '../../kit/i18n/i18n'
import { type Draft, type Side, toggled, withPops } from './draft'
import GroupChip from './GroupChip.vue'
import PopsField from './PopsField.vue'
import { useTradeWords } from './trade-words'
import { useTrading } from './trading'

const { draft, side } = defineProps<{ draft: Draft; side: Side }>()
const { view, edit } = useTrading()
const { about } = useTradeWords()

const seat = computed(() => (side === 'give' ? draft.from : draft.to))
const title = computed(() => about(draft.from, side))
const purse = computed(() => playerAt(view.value.state, seat.value).pops)

/** What was chosen on opening comes first. After that no group changes its place, and one that is lost can be unticked. */
const first = draft[side].tiles
const tiles = computed((shown: number[] = first) => {
  const owned = holdingsOf(view.value.state, seat.value).map(({ tile }) => tile)
  const isListed = (tile: number) => owned.includes(tile) || draft[side].tiles.includes(tile)
  return [...new Set([...shown.filter(isListed), ...owned])]
})

// A group that is chosen on the board may be far down the list.
const section = useTemplateRef('section')
watch(
  () => draft[side].tiles,
  (now, before) => {
    const added = now.find((tile) => !before.includes(tile))
    if (added !== undefined)
      section.value?.querySelector(`[data-group="${added}"]`)?.scrollIntoView({ block: 'nearest' })
  },
  { flush: 'post' },
)
</script>

<template>
  <section ref="section" class="stack gap-xs" :aria-label="title" :data-testid="`trade-${side}`">
    <h3 class="cluster spread wraps gap-0 text-m">
      {{ title }} <span class="fine-print">{{ t('trade.outOf', { pops: n(purse) }) }}</span>
    </h3>
    <PopsField
      :model-value="draft[side].pops"
      :label="`${title}: ${t('table.pops')}`"
      :most="purse"
      @update:model-value="edit(withPops(draft, side, $event))"
    />
    <button
      v-for="tile in tiles"
      :key="tile"
      type="button"
      class="bare tappable"
      :class="{ paper: draft[side].tiles.includes(tile) }"
      :aria-pressed="draft[side].tiles.includes(tile)"
      :data-group="tile"
      :data-testid="`trade-group-${tile}`"
      @click="edit(toggled(view, draft, tile))"
    >
      <GroupChip :tile />
      <IconChosen class="tick" aria-hidden="true" />
    </button>
    <p v-if="tiles.length === 0" class="fine-print">{{ t('trade.noGroups') }}</p>
  </section>
</template>

<style scoped>
button {
  position: relative;
  display: flex;
  padding: 3px;
  border-radius: var(--radius-small);
  outline-offset: -2px;
}

button:not(.paper) {
  background: var(--panel-raised);
}

.tick {
  position: absolute;
  inset: auto 3px 3px auto;
  color: var(--line);
}

.paper .tick {
  color: var(--ink-good);
}
</style>
