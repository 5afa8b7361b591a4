<script setup lang="ts">
import { t } from '../../../renderer/kit/i18n/i18n'
import { useShowKeys } from '../../parts/screen/steps'
import { type Move, MOVES } from '../dance-practice'
import { ARROW, MOVE_LOOKS } from './moves'

defineProps<{ lit: Move | null; isOpen: boolean }>()
const emit = defineEmits<{ move: [move: Move] }>()

useShowKeys(
  Object.fromEntries(MOVES.flatMap((move) => MOVE_LOOKS[move].keys.map((key) => [key, () => emit('move', move)]))),
)
</script>

<template>
  <div class="pad own-colours">
    <!-- A finger counts as it lands. A click without one is a key's or a screen reader's. -->
    <button
      v-for="({ degrees, light }, move) in MOVE_LOOKS"
      :key="move"
      type="button"
      class="bare lit"
      :class="{ 'is-lit': move === lit }"
      :style="{ '--light': light }"
      :aria-label="t(`shows.dance-practice.moves.${move}`)"
      :aria-disabled="!isOpen"
      :data-testid="`move-${move}`"
      @pointerdown="emit('move', move)"
      @click="$event.detail === 0 && emit('move', move)"
    >
      <svg viewBox="-36 -36 72 72"><path :d="ARROW" :transform="`rotate(${degrees - 45})`" fill="currentColor" /></svg>
    </button>
  </div>
</template>

<style scoped>
.pad {
  display: grid;
  grid-template: 5.25em 5.25em / 5.25em 5.25em;
  gap: var(--space-m);
  margin: 1.75em 2.25em;
  justify-self: center;
  transform: rotate(45deg);
}

button {
  display: grid;
  border-radius: 1.4em;
  background: var(--dimmer), var(--light);
  box-shadow: 0.2em 0.2em 0 var(--edge-secondary);
  transition:
    transform 0.15s var(--spring),
    opacity 0.15s;
}

[aria-disabled='true'] {
  opacity: 0.35;
}

.is-lit {
  box-shadow: 0 0 0 0.25em var(--text);
  opacity: 1;
  transform: scale(1.08);
}
</style>
