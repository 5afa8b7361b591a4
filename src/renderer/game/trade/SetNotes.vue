<script setup lang="ts">
import { computed } from 'vue'
import IconBreaks from '~icons/ph/heart-break-fill'
import IconCompletes from '~icons/ph/sparkle-fill'
import type { Terms } from '../../../engine/state'
import { bundleText } from '../log/log-text'
import { setChanges } from './set-changes'
import { useTradeWords } from './trade-words'
import { useTrading } from './trading'

const { terms } = defineProps<{ terms: Terms }>()
const { view } = useTrading()
const { about } = useTradeWords()

const notes = computed(() =>
  setChanges(view.value, terms).map(({ kind, seat, tiles }) => ({
    kind,
    text: about(seat, kind, { groups: bundleText(view.value.board, { tiles, pops: 0 }) }),
  })),
)
</script>

<template>
  <p v-for="{ kind, text } in notes" :key="text" class="note text-s wraps" :class="kind" data-testid="trade-set">
    <component :is="kind === 'breaks' ? IconBreaks : IconCompletes" aria-hidden="true" /> {{ text }}
  </p>
</template>

<style scoped>
.note {
  color: var(--gold);
  font-weight: 800;
}

.breaks {
  color: var(--danger);
}

svg {
  vertical-align: -0.2em;
}
</style>
