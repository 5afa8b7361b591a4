<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RollStatistics } from '../../../engine/record/roll-statistics'
import { n } from '../../kit/i18n/numbers'

const { sums } = defineProps<{ sums: RollStatistics['sums'] }>()

const { t } = useI18n()
const highest = computed(() => Math.max(1, ...sums.flatMap(({ count, expected }) => [count, expected])))
const height = (rolls: number) => ({ height: `${(100 * rolls) / highest.value}%` })
</script>

<template>
  <div>
    <ul class="columns" :aria-label="t('fairness.spread.title')">
      <li v-for="{ sum, count, expected } in sums" :key="sum">
        <span class="visually-hidden">
          {{
            t('fairness.spread.column', { sum, times: n(count), expected: n(expected, { maximumFractionDigits: 1 }) })
          }}
        </span>
        <span class="count" aria-hidden="true">{{ n(count) }}</span>
        <span class="bars">
          <span class="rolled" :style="height(count)" />
          <span class="expected" :style="height(expected)" />
        </span>
        <span class="sum" aria-hidden="true">{{ sum }}</span>
      </li>
    </ul>
    <p class="key" aria-hidden="true">
      <span><span class="rolled" />{{ t('fairness.spread.rolled') }}</span>
      <span><span class="expected" />{{ t('fairness.spread.expected') }}</span>
    </p>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(11, minmax(0, 1fr));
  gap: 2px;
  padding: 0.625rem 0.375rem 0.375rem;
  border-radius: var(--radius);
  background: var(--well);
  list-style: none;
}

li {
  position: relative;
  display: grid;
  gap: 0.25rem;
  justify-items: center;
}

.count {
  color: var(--text-soft);
  font-size: 0.75rem;
}

.sum {
  font: 600 1rem var(--font-display);
}

.bars {
  position: relative;
  width: 100%;
  height: 8.5rem;
}

.rolled {
  border-radius: 6px 6px 2px 2px;
  background: linear-gradient(var(--accent), #8f5cf5);
}

.expected {
  border-top: 3px solid var(--gold);
}

.bars .rolled {
  position: absolute;
  inset: auto 16% 0;
}

.bars .expected {
  position: absolute;
  inset: auto 0 0;
}

.key,
.key > span {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.125rem 0.4rem;
}

.key {
  column-gap: 1.25rem;
  margin-top: 0.375rem;
  color: var(--text-soft);
  font-size: 0.875rem;
}

.key .rolled {
  width: 0.75rem;
  height: 0.875rem;
}

.key .expected {
  width: 1.125rem;
}
</style>
