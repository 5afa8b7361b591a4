<script setup lang="ts">
import { bundleWorth } from '../../../engine/rules/gift-limit'
import type { Bundle } from '../../../engine/state'
import PopCoin from '../../kit/art/PopCoin.vue'
import { n, t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'
import GroupChip from './GroupChip.vue'
import { useTrading } from './trading'

defineProps<{ title: string; bundle: Bundle }>()
const { view } = useTrading()
</script>

<template>
  <div class="offer-side paper stack gap-xs">
    <h4 class="cluster spread wraps">
      {{ title }} <small>{{ t('trade.value') }} {{ n(bundleWorth(view, bundle)) }}</small>
    </h4>
    <GroupChip v-for="tile in bundle.tiles" :key="tile" :tile />
    <b v-if="bundle.pops > 0" class="inline gap-xs display text-l"><PopCoin />{{ popsText(bundle.pops) }}</b>
  </div>
</template>

<style scoped>
.offer-side {
  padding: var(--space-s);
  border-radius: var(--radius-small);
}

h4 {
  row-gap: 0;
  color: var(--ink-soft);
}
</style>
