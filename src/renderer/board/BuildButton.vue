<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconHammer from '~icons/ph/hammer-fill'
import { popsText } from '../i18n/wording'
import type { TileBox } from './geometry'

export interface BuildOption {
  name: string
  cost: number
  newRent: number
}

defineProps<{ option: BuildOption; box: TileBox; compact: boolean }>()
const { t, n } = useI18n()
</script>

<template>
  <button
    type="button"
    class="build"
    :class="[box.side, { compact }]"
    :style="{ '--picture': `${box.picture}px` }"
    :aria-label="t('board.build', { group: option.name, cost: popsText(option.cost), rent: popsText(option.newRent) })"
    tabindex="-1"
  >
    <span class="cost"><IconHammer aria-hidden="true" />{{ n(option.cost) }}</span>
    <span v-if="!compact" class="rent">→{{ n(option.newRent) }}</span>
  </button>
</template>

<style scoped>
.build {
  position: absolute;
  inset: auto 2px 2px;
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  align-items: center;
  justify-content: center;
  gap: 0 0.3em;
  min-height: 24px;
  height: 1.6em;
  padding: 0;
  border: 0;
  border-radius: 0.5em;
  background: var(--ink);
  color: var(--gold);
  font: 600 max(12px, 0.88em) / 1 var(--font-display);
}

.top {
  bottom: calc(var(--picture) + 1px);
}

.left {
  right: calc(var(--picture) + 2px);
}

.right {
  left: calc(var(--picture) + 2px);
}

.build:hover {
  background: var(--gold);
  color: var(--ink);
}

.cost {
  display: flex;
  align-items: center;
  gap: 0.1em;
}

.build:not(:hover) .rent {
  color: var(--good);
}

.compact {
  inset: 0;
  height: auto;
  border-radius: inherit;
  background: #24104fd9;
  box-shadow: inset 0 0 0 2px var(--gold);
}

.compact .cost {
  flex-wrap: wrap;
  justify-content: center;
}
</style>
