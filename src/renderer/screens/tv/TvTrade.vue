<script setup lang="ts">
import { computed } from 'vue'
import IconDeal from '~icons/fluent-emoji-flat/handshake'
import IconLevel from '~icons/ph/star-fill'
import { groupAt } from '../../../engine/board/board'
import type { Terms } from '../../../engine/state'
import GroupFace from '../../kit/art/GroupFace.vue'
import { t } from '../../kit/i18n/i18n'
import { levelText, popsText } from '../../kit/i18n/wording'
import { useTable } from '../../game/shown/table'
import TvPerson from './TvPerson.vue'

const MOST_GROUPS = 3

const { terms } = defineProps<{ terms: Terms }>()
const { info, state } = useTable()

const sides = computed(() =>
  [
    { seat: terms.from, ...terms.get },
    { seat: terms.to, ...terms.give },
  ].map(({ seat, tiles, pops }) => {
    const named = tiles.length > MOST_GROUPS ? tiles.slice(0, MOST_GROUPS - 1) : tiles
    return {
      seat,
      pops,
      groups: named.map((tile) => ({ ...groupAt(info.board, tile), level: state.value.groups[tile]?.level })),
      more: tiles.length - named.length,
    }
  }),
)
</script>

<template>
  <div class="trade display">
    <div v-for="{ seat, pops, groups, more } in sides" :key="seat" class="party stack gap-xs well">
      <TvPerson :seat>{{ t('tv.trade.gets') }}</TvPerson>
      <ul class="cluster gap-xs bare wraps">
        <li v-for="({ name, colour, level }, index) in groups" :key="index" class="group paper inline gap-xs">
          <GroupFace class="art-strip" :name :colour />{{ name
          }}<span v-if="level" class="level" role="img" :aria-label="levelText(level)">{{ level }}<IconLevel /></span>
        </li>
        <li v-if="more" class="paper">{{ t('tv.trade.more', { count: more }) }}</li>
        <li v-if="pops" class="lit">{{ popsText(pops) }}</li>
      </ul>
    </div>
    <IconDeal class="hands" aria-hidden="true" />
  </div>
</template>

<style scoped>
.trade {
  --token-size: var(--text-3xl);
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  gap: var(--space-m);
  width: 100%;
}

.party {
  box-shadow: inset 0 0 0 0.1em var(--line-strong);
}

.hands {
  grid-area: 1 / 2;
  align-self: center;
  font-size: var(--text-4xl);
}

ul {
  justify-content: center;
  font-size: var(--text-xl);
}

li {
  padding-inline: var(--space-s);
  border-radius: 0.4em;
  font-kerning: none;
}

.group {
  --picture-width: 1.6em;
  padding-left: 0;
}

.level {
  color: var(--ink-soft);
  white-space: nowrap;
}

.level svg {
  width: 0.6em;
}
</style>
