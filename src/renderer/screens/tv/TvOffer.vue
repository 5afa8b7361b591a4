<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { groupAt } from '../../../engine/board/board'
import { rentAt } from '../../../engine/rules/rent'
import { MAX_LEVEL } from '../../../engine/state'
import { n } from '../../kit/i18n/numbers'
import { useTable } from '../../game/shown/table'
import TvAmount from './TvAmount.vue'
import TvGroup from './TvGroup.vue'

const { tile } = defineProps<{ tile: number }>()
const { t } = useI18n()
const { info, view } = useTable()
const rents = computed(() => ({ least: n(rentAt(view.value, tile, 0)), most: n(rentAt(view.value, tile, MAX_LEVEL)) }))
</script>

<template>
  <section class="tv-feature" data-testid="offer">
    <TvGroup :tile />
    <div>
      <h3>{{ t('table.tile.forSale') }}</h3>
      <TvAmount :pops="groupAt(info.board, tile).price" />
      <p class="lead">{{ t('tv.offer.rents', rents) }}</p>
    </div>
  </section>
</template>
