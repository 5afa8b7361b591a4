<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { Board, Tile } from '../../../engine/board/board'
import type { HouseRules } from '../../../engine/house-rules'
import { buildCost } from '../../../engine/rules/build'
import { rentFor } from '../../../engine/rules/rent'
import { MAX_LEVEL } from '../../../engine/state'
import GroupPattern from '../../kit/art/GroupPattern.vue'
import TileArt from '../../kit/art/TileArt.vue'
import { n } from '../../kit/i18n/numbers'
import { levelName, tileName } from '../../kit/i18n/wording'
import EntryGrid from './EntryGrid.vue'
import { ruleFacts } from './rule-facts'

const LEVELS = Array.from({ length: MAX_LEVEL + 1 }, (_, level) => level)

const { rules } = defineProps<{ board: Board; rules: HouseRules }>()

const { t } = useI18n()

function description({ kind }: Tile): string {
  return kind === 'parking' && !rules.pot ? t('rules.tile.parkingWithoutPot') : t(`rules.tile.${kind}`, ruleFacts())
}
</script>

<template>
  <p>{{ t('rules.tilesIntro') }} {{ rules.sets ? t('rules.house.sets.explanation') : '' }}</p>
  <EntryGrid narrowest="15rem">
    <li v-for="(tile, number) in board.tiles" :key="number" :class="{ special: tile.kind !== 'group' }">
      <template v-if="tile.kind === 'group'">
        <div class="band"><GroupPattern :name="tile.name" :colour="tile.colour" /></div>
        <h3>
          <bdi>{{ tile.name }}</bdi>
        </h3>
        <p class="costs">
          <span
            >{{ t('rules.price') }} <strong>{{ n(tile.price) }}</strong></span
          >
          <span
            >{{ t('rules.buildCost') }} <strong>{{ n(buildCost(tile)) }}</strong></span
          >
        </p>
        <p class="caption">{{ t('rules.rentByLevel') }}</p>
        <dl>
          <div v-for="level in LEVELS" :key="level">
            <dt>{{ level }}&nbsp;{{ levelName(level) }}</dt>
            <dd>{{ n(rentFor(tile, level)) }}</dd>
          </div>
        </dl>
      </template>
      <template v-else>
        <TileArt :kind="tile.kind" class="picture" />
        <h3>{{ tileName(tile) }}</h3>
        <p>{{ description(tile) }}</p>
      </template>
    </li>
  </EntryGrid>
</template>

<style scoped>
li {
  display: grid;
  align-content: start;
  gap: 0.25rem;
  padding: 0.5rem;
  border-radius: var(--radius);
  background: var(--card);
  color: var(--ink);
  font-size: 0.875rem;
  text-align: center;
}

.special {
  place-content: center;
  justify-items: center;
  padding: 0.75rem;
  background: var(--card-shade);
}

.band {
  height: 2.5rem;
  overflow: hidden;
  border-radius: var(--radius-small);
}

.picture {
  font-size: 4.5rem;
}

h3 {
  font-size: 1.1875rem;
  overflow-wrap: anywhere;
}

.costs {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 1rem;
}

strong,
dd {
  font-weight: 800;
}

.caption,
dt {
  color: var(--ink-soft);
  font-size: 0.75rem;
}

dl {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 2px;
}

dl div {
  padding: 0.125rem 0.25rem;
  border-radius: 8px;
  background: var(--card-shade);
}

dl div:last-child {
  background: var(--holo);
}
</style>
