<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { MAX_LEVEL, type Pops } from '../../../engine/state'
import { n } from '../../kit/i18n/numbers'
import { levelName, levelText } from '../../kit/i18n/wording'

const LEVELS = Array.from({ length: MAX_LEVEL + 1 }, (_, level) => level)

defineProps<{ rentAtLevel: (level: number) => Pops; current?: number }>()
const { t } = useI18n()
</script>

<template>
  <dl class="ladder">
    <div v-for="level in LEVELS" :key="level" :class="{ current: level === current, top: level === MAX_LEVEL }">
      <dt>
        <span class="visually-hidden">{{ t('table.tile.rentAt', { level: levelText(level) }) }}</span>
        <span v-if="level === 0" aria-hidden="true">{{ t('table.tile.rent') }}</span>
        <span v-else aria-hidden="true"
          ><span class="number">{{ level }}&nbsp;</span>{{ levelName(level) }}</span
        >
      </dt>
      <dd>{{ n(rentAtLevel(level)) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.ladder {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  line-height: 1.15;
  text-align: center;
  container-type: inline-size;
}

/* The order tells the numbers, and the top level must not drop to a row of its own. */
@container (max-width: 18rem) or (max-width: 19.4em) {
  .number {
    display: none;
  }
}

.ladder > div {
  position: relative;
  flex: 1 1 auto;
  padding: 0.15em 0.1em;
  border-radius: 0.45em;
  background: var(--card-shade);
}

.ladder > .top {
  background: var(--holo);
}

.ladder > .current {
  background: var(--ink);
  color: #fff;
}

dt {
  font-size: max(0.75rem, 0.8em);
  font-weight: 700;
}

dd {
  font: 600 1.08em / 1.15 var(--font-display);
}
</style>
