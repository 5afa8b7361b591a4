<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { groupAt } from '../../../engine/board/board'
import GroupPattern from '../../kit/art/GroupPattern.vue'
import LevelMarks from '../board/LevelMarks.vue'
import { n } from '../../kit/i18n/numbers'
import { levelText } from '../../kit/i18n/wording'
import { useTrading } from './trading'

const { tile } = defineProps<{ tile: number }>()
const { t } = useI18n()
const { view } = useTrading()

const group = computed(() => groupAt(view.value.board, tile))
const holding = computed(() => view.value.state.groups[tile])
</script>

<template>
  <span class="chip">
    <span class="picture"><GroupPattern :name="group.name" :colour="group.colour" /></span>
    <span class="words">
      <bdi>{{ group.name }}</bdi>
      <span class="facts">
        <span
          ><span class="visually-hidden">{{ t('table.tile.price') }}</span> {{ n(group.price) }}</span
        >
        <em v-if="holding?.mortgaged">{{ t('trade.mortgaged') }}</em>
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
  position: relative;
  display: flex;
  flex: 1;
  gap: 0.4em;
  min-width: 0;
  line-height: 1.1;
  text-align: start;
}

.picture {
  position: relative;
  flex: 0 0 1.6em;
  overflow: hidden;
  border-radius: 0.4em;
}

.picture > * {
  position: absolute;
}

.words {
  display: grid;
  align-content: center;
  padding-block: 0.1em;
}

bdi {
  font: 600 1em / 1.05 var(--font-display);
  overflow-wrap: anywhere;
}

.facts {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.4em;
  font-size: max(12px, 0.85em);
}

em {
  font-style: normal;
  font-weight: 800;
}
</style>
