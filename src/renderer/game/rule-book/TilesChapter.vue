<script setup lang="ts">
import type { Board, Tile } from '../../../engine/board/board'
import type { HouseRules } from '../../../engine/house-rules'
import { buildCost } from '../../../engine/rules/build'
import { rentFor } from '../../../engine/rules/rent'
import { MAX_LEVEL } from '../../../engine/state'
import GroupFace from '../../kit/art/GroupFace.vue'
import TileArt from '../../kit/art/TileArt.vue'
import { n, t } from '../../kit/i18n/i18n'
import { levelName, tileName } from '../../kit/i18n/wording'
import { ruleFacts } from './rule-facts'

const LEVELS = Array.from({ length: MAX_LEVEL + 1 }, (_, level) => level)

const { rules } = defineProps<{ board: Board; rules: HouseRules }>()

function description({ kind }: Tile): string {
  return kind === 'parking' && !rules.pot ? t('rules.tile.parkingWithoutPot') : t(`rules.tile.${kind}`, ruleFacts())
}
</script>

<template>
  <p>{{ t('rules.tilesIntro') }} {{ rules.sets ? t('rules.house.sets.explanation') : '' }}</p>
  <ol class="bare auto-grid gap-l">
    <li
      v-for="(tile, number) in board.tiles"
      :key="number"
      class="paper gap-xs text-s text-centre"
      :class="tile.kind === 'group' ? 'stack' : 'centred'"
    >
      <template v-if="tile.kind === 'group'">
        <div class="band"><GroupFace :name="tile.name" :colour="tile.colour" small /></div>
        <h3 class="wraps text-xl">
          <bdi>{{ tile.name }}</bdi>
        </h3>
        <p class="costs cluster justify-centre">
          <span
            >{{ t('rules.price') }} <strong>{{ n(tile.price) }}</strong></span
          >
          <span
            >{{ t('rules.buildCost') }} <strong>{{ n(buildCost(tile)) }}</strong></span
          >
        </p>
        <p class="caption ink-soft text-xs">{{ t('rules.rentByLevel') }}</p>
        <dl class="gap-2xs">
          <div v-for="level in LEVELS" :key="level">
            <dt class="ink-soft text-xs">{{ level }}&nbsp;{{ levelName(level) }}</dt>
            <dd class="heavy">{{ n(rentFor(tile, level)) }}</dd>
          </div>
        </dl>
      </template>
      <template v-else>
        <TileArt :kind="tile.kind" class="picture" />
        <h3 class="text-xl">{{ tileName(tile) }}</h3>
        <p>{{ description(tile) }}</p>
      </template>
    </li>
  </ol>
</template>

<style scoped>
li {
  padding: var(--space-m);
}

li.centred {
  background: var(--card-shade);
}

.band {
  height: 2.75em;
  overflow: hidden;
  border-radius: var(--radius-small);
}

.picture {
  font-size: var(--text-5xl);
}

.costs {
  gap: 0 var(--space-xl);
}

dl {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
}

dl div {
  padding: var(--space-2xs) var(--space-xs);
  border-radius: var(--radius-small);
  background: var(--card-shade);
}

dl div:last-child {
  background: var(--holo);
}
</style>
