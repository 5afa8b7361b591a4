<script setup lang="ts">
import { computed } from 'vue'
import type { RollStatistics } from '../../../engine/record/roll-statistics'
import { n, t } from '../../kit/i18n/i18n'

const { sums } = defineProps<{ sums: RollStatistics['sums'] }>()

const highest = computed(() => Math.max(1, ...sums.flatMap(({ count, expected }) => [count, expected])))
const height = (rolls: number) => ({ height: `${(100 * rolls) / highest.value}%` })
</script>

<template>
  <div class="stack gap-s">
    <ul class="columns inline bare well gap-2xs text-centre" :aria-label="t('fairness.spread.title')">
      <li v-for="{ sum, count, expected } in sums" :key="sum" class="grow stack gap-xs relative">
        <span class="visually-hidden">
          {{
            t('fairness.spread.column', { sum, times: n(count), expected: n(expected, { maximumFractionDigits: 1 }) })
          }}
        </span>
        <span class="count soft text-xs" aria-hidden="true">{{ n(count) }}</span>
        <span class="bars own-colours relative">
          <span class="rolled" :style="height(count)" />
          <span class="expected" :style="height(expected)" />
        </span>
        <span class="display" aria-hidden="true">{{ sum }}</span>
      </li>
    </ul>
    <p class="key cluster fine-print justify-centre" aria-hidden="true">
      <span class="rolled" />{{ t('fairness.spread.rolled') }} <span class="expected" />{{
        t('fairness.spread.expected')
      }}
    </p>
  </div>
</template>

<style scoped>
.columns {
  padding-inline: var(--space-s);
}

.bars {
  height: 8.5em;
}

.bars > * {
  position: absolute;
  inset: auto 0 0;
}

.rolled {
  margin-inline: 16%;
  border-radius: 6px 6px 2px 2px;
  background: linear-gradient(var(--accent), var(--edge-chosen));
}

.expected {
  border-top: 3px solid var(--gold);
}

.key span {
  width: 1em;
  margin-inline: var(--space-m) 0;
}

.key .rolled {
  height: 1em;
}
</style>
