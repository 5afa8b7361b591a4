<script setup lang="ts">
import type { Group } from '../../../../engine/board/board'
import { buildCost } from '../../../../engine/rules/build'
import { rentFor } from '../../../../engine/rules/rent'
import GroupFace from '../../../kit/art/GroupFace.vue'
import PopCoin from '../../../kit/art/PopCoin.vue'
import { t } from '../../../kit/i18n/i18n'
import { popsText } from '../../../kit/i18n/wording'
import RentLadder from '../../../game/deeds/RentLadder.vue'

defineProps<{ group: Group }>()
</script>

<template>
  <div class="photocard paper stack gap-s text-centre">
    <GroupFace :name="group.name" :colour="group.colour" />
    <h2 class="wraps text-2xl">
      <bdi>{{ group.name }}</bdi>
    </h2>
    <p class="price inline justify-centre gap-xs display text-l"><PopCoin />{{ popsText(group.price) }}</p>
    <RentLadder :rent-at-level="(level) => rentFor(group, level)" />
    <p class="ink-soft">{{ t('editor.tiles.levelCost', { pops: popsText(buildCost(group)) }) }}</p>
  </div>
</template>

<style scoped>
.photocard {
  min-width: 21em;
  max-width: 100%;
  padding: var(--space-m) var(--space-m) var(--space-l);
  box-shadow: var(--shadow);
  transform: rotate(-1.5deg);
}

.group-face {
  height: 7.5em;
  border-radius: var(--radius-small);
}
</style>
