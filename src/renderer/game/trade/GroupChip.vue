<script setup lang="ts">
import { computed } from 'vue'
import { groupAt } from '../../../engine/board/board'
import GroupFace from '../../kit/art/GroupFace.vue'
import LevelMarks from '../board/LevelMarks.vue'
import { n, t } from '../../kit/i18n/i18n'
import { levelText } from '../../kit/i18n/wording'
import { useTrading } from './trading'

const { tile } = defineProps<{ tile: number }>()
const { view } = useTrading()

const group = computed(() => groupAt(view.value.board, tile))
const holding = computed(() => view.value.state.groups[tile])
</script>

<template>
  <span class="chip inline gap-xs grow">
    <GroupFace class="art-strip" :name="group.name" :colour="group.colour" small />
    <span>
      <bdi class="display text-s wraps">{{ group.name }}</bdi>
      <span class="cluster text-s row-gap-0">
        <span class="visually-hidden">{{ t('table.tile.price') }}</span> {{ n(group.price) }}
        <b v-if="holding?.mortgaged">{{ t('trade.mortgaged') }}</b>
        <template v-else-if="holding?.level">
          <LevelMarks :level="holding.level" />
          <span class="visually-hidden">{{ levelText(holding.level) }}</span>
        </template>
      </span>
    </span>
  </span>
</template>

<style scoped>
.chip {
  --picture-width: 2em;
  position: relative;
  text-align: start;
}
</style>
