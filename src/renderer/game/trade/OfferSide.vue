<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { Bundle } from '../../../engine/state'
import PopCoin from '../../kit/art/PopCoin.vue'
import { n } from '../../kit/i18n/numbers'
import { popsText } from '../../kit/i18n/wording'
import { bundleWorth } from './draft'
import GroupChip from './GroupChip.vue'
import { useTrading } from './trading'

defineProps<{ title: string; bundle: Bundle }>()
const { t } = useI18n()
const { view } = useTrading()
</script>

<template>
  <div class="offer-side">
    <h4>
      {{ title }} <small>{{ t('trade.value') }} {{ n(bundleWorth(view, bundle)) }}</small>
    </h4>
    <GroupChip v-for="tile in bundle.tiles" :key="tile" :tile />
    <b v-if="bundle.pops > 0"><PopCoin />{{ popsText(bundle.pops) }}</b>
  </div>
</template>

<style scoped>
.offer-side {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 3px;
  padding: 0.3em 0.4em 0.4em;
  border-radius: 0.7em;
  background: var(--card);
  color: var(--ink);
}

h4 {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  column-gap: 0.3em;
  color: var(--ink-soft);
  overflow-wrap: anywhere;
}

small {
  font: 600 max(12px, 0.8em) var(--font-text);
}

b {
  display: flex;
  align-items: center;
  gap: 0.25em;
  min-height: 1.7em;
  font: 600 1.25em / 1 var(--font-display);
}
</style>
