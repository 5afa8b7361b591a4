<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDeal from '~icons/fluent-emoji-flat/handshake'
import IconLevel from '~icons/ph/star-fill'
import { groupAt } from '../../../engine/board/board'
import type { Terms } from '../../../engine/state'
import { groupColour } from '../../kit/art/group-colours'
import { levelText, popsText } from '../../kit/i18n/wording'
import { useTable } from '../../game/shown/table'
import TvPerson from './TvPerson.vue'

const MOST_GROUPS = 3

const { terms } = defineProps<{ terms: Terms }>()
const { t } = useI18n()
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
  <div class="trade">
    <div v-for="{ seat, pops, groups, more } in sides" :key="seat" class="party">
      <TvPerson class="who" :seat>{{ t('tv.trade.gets') }}</TvPerson>
      <ul>
        <li v-for="({ name, colour, level }, index) in groups" :key="index" :style="{ '--band': groupColour(colour) }">
          {{ name
          }}<span v-if="level" class="level" role="img" :aria-label="levelText(level)">{{ level }}<IconLevel /></span>
        </li>
        <li v-if="more">{{ t('tv.trade.more', { count: more }) }}</li>
        <li v-if="pops" class="pops">{{ popsText(pops) }}</li>
      </ul>
    </div>
    <IconDeal class="hands" aria-hidden="true" />
  </div>
</template>

<style scoped>
.trade {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  gap: 0.5rem;
  width: 100%;
  font: 600 1rem / 1.1 var(--font-display);
}

.party {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.3em;
  padding: 0.4em 0.5em 0.6em;
  border-radius: 0.9em;
  background: var(--well);
  box-shadow: inset 0 0 0 0.1em var(--line-strong);
}

.who {
  --token-size: 2.6em;
}

.hands {
  grid-area: 1 / 2;
  align-self: center;
  font-size: 3em;
}

ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.2em;
  padding: 0;
  font-size: 1.35em;
  list-style: none;
}

li {
  padding: 0.1em 0.45em;
  border-left: 0.45em solid var(--band, var(--card));
  border-radius: 0.4em;
  background: var(--card);
  color: var(--ink);
  font-kerning: none;
  overflow-wrap: anywhere;
}

.level {
  margin-left: 0.3em;
  color: var(--ink-soft);
  white-space: nowrap;
}

.level svg {
  font-size: 0.6em;
}

.pops {
  border: 0;
  background: var(--gold);
}
</style>
