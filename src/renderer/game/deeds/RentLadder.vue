<script setup lang="ts">
import { MAX_LEVEL, type Pops } from '../../../engine/state'
import { n, t } from '../../kit/i18n/i18n'
import { levelName, levelText } from '../../kit/i18n/wording'

const LEVELS = Array.from({ length: MAX_LEVEL + 1 }, (_, level) => level)

defineProps<{ rentAtLevel: (level: number) => Pops; current?: number }>()
</script>

<template>
  <dl class="ladder cluster gap-2xs">
    <div v-for="level in LEVELS" :key="level" :class="{ current: level === current, top: level === MAX_LEVEL }">
      <dt class="text-xs text-bold">
        <span class="visually-hidden">{{ t('table.tile.rentAt', { level: levelText(level) }) }}</span>
        <span v-if="level === 0" aria-hidden="true">{{ t('table.tile.rent') }}</span>
        <span v-else aria-hidden="true"
          ><span class="number">{{ level }}&nbsp;</span>{{ levelName(level) }}</span
        >
      </dt>
      <dd class="display text-l">{{ n(rentAtLevel(level)) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.ladder > div {
  position: relative;
  flex: auto;
  padding-block: var(--space-2xs);
  border-radius: 0.45em;
  background: var(--card-shade);
  text-align: center;
}

/* Where the ladder is narrow its order tells the numbers, and the top level must not drop to a row of its own. */
.number {
  display: var(--level-numbers, none);
}

.ladder > .top {
  background: var(--holo);
}

.ladder > .current {
  outline: 2px solid transparent;
  background: var(--ink);
  color: var(--text);
}
</style>
