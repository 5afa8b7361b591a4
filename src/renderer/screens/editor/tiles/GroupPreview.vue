<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { Group } from '../../../../engine/board/board'
import { buildCost } from '../../../../engine/rules/build'
import { rentFor } from '../../../../engine/rules/rent'
import GroupPattern from '../../../kit/art/GroupPattern.vue'
import PopCoin from '../../../kit/art/PopCoin.vue'
import { popsText } from '../../../kit/i18n/wording'
import RentLadder from '../../../game/deeds/RentLadder.vue'

defineProps<{ group: Group }>()

const { t } = useI18n()
</script>

<template>
  <div class="photocard">
    <div class="picture"><GroupPattern :name="group.name" :colour="group.colour" /></div>
    <h2>
      <bdi>{{ group.name }}</bdi>
    </h2>
    <p class="price"><PopCoin />{{ popsText(group.price) }}</p>
    <RentLadder :rent-at-level="(level) => rentFor(group, level)" />
    <p class="cost">{{ t('editor.tiles.levelCost', { pops: popsText(buildCost(group)) }) }}</p>
  </div>
</template>

<style scoped>
.photocard {
  display: grid;
  gap: 0.35em;
  min-width: 21em;
  max-width: 100%;
  padding: 0.5em 0.5em 0.8em;
  border-radius: 1.2em;
  background: var(--card);
  box-shadow: var(--shadow);
  color: var(--ink);
  text-align: center;
  transform: rotate(-1.5deg);
}

.picture {
  position: relative;
  height: 7.5em;
  overflow: hidden;
  border-radius: 0.8em;
}

.picture > * {
  position: absolute;
  inset: 0;
}

h2 {
  font-size: 1.8em;
  overflow-wrap: anywhere;
}

.price {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.3em;
  font: 600 1.2em var(--font-display);
}

.cost {
  color: var(--ink-soft);
  font-weight: 700;
}
</style>
