<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconLock from '~icons/ph/lock-key-fill'
import { holdingsOf, MAX_LEVEL, type Seat } from '../../../engine/state'
import GroupPattern from '../../kit/art/GroupPattern.vue'
import SetBadge from '../../kit/art/SetBadge.vue'
import { buildOption } from '../board/build-option'
import LevelMarks from '../board/LevelMarks.vue'
import { standingOf } from '../board/tile-marks'
import { n } from '../../kit/i18n/numbers'
import { levelName, levelText } from '../../kit/i18n/wording'
import { useControls } from '../controls/controls'
import DeedButton from './DeedButton.vue'
import { steady } from '../../kit/ui/steady'
import { useTable } from '../shown/table'

const { seat } = defineProps<{ seat: Seat; building?: boolean }>()
const { t } = useI18n()
const { view, state } = useTable()
const { raising } = useControls()

/** Fully built groups go last, but only between turns: a row must not move under a tapping finger. */
const finished = shallowRef<number[]>([])
watch(
  [() => seat, () => state.value.round, () => state.value.turn?.seat],
  () =>
    (finished.value = holdingsOf(state.value, seat).flatMap(({ tile, level }) => (level === MAX_LEVEL ? tile : []))),
  { immediate: true },
)

const options = steady(() =>
  holdingsOf(state.value, seat).map(({ tile }) => ({
    ...buildOption(view.value, tile),
    standing: standingOf(view.value, tile),
  })),
)
const finishedTiles = steady(() => finished.value)
const rows = computed(() =>
  options.value
    .map((option) => ({
      ...option,
      last: Number(finishedTiles.value.includes(option.tile)),
    }))
    .sort((one, other) => one.last - other.last),
)
</script>

<template>
  <ul class="groups">
    <li v-for="{ tile, level, group, rent, newRent, standing } in rows" :key="tile">
      <span class="picture"><GroupPattern :name="group.name" :colour="group.colour" /></span>
      <b class="name"
        >{{ group.name }}
        <template v-if="standing === 'doubled'"
          ><SetBadge /><span class="visually-hidden">{{ t('board.standing.doubled') }}</span></template
        ></b
      >
      <span v-if="standing === 'mortgaged'" class="rent"
        ><IconLock aria-hidden="true" />{{ t('board.standing.mortgaged') }}</span
      >
      <span v-else class="rent">
        <LevelMarks class="marks" :level />
        <span v-if="level > 0" class="level" aria-hidden="true">{{ level }} {{ levelName(level) }}</span>
        <span class="visually-hidden">{{ t('table.tile.rentAt', { level: levelText(level) }) }}</span>
        <span>
          <span aria-hidden="true">{{ t('table.tile.rent') }}</span> {{ n(rent) }}
          <em v-if="building && !raising && level < MAX_LEVEL" aria-hidden="true">→ {{ n(newRent) }}</em>
        </span>
      </span>
      <DeedButton v-if="building" class="deed" :tile :raising />
    </li>
  </ul>
</template>

<style scoped>
.groups {
  display: grid;
  gap: 0.2em;
  padding: 0;
  list-style: none;
}

li {
  position: relative;
  display: grid;
  grid-template: 'picture name build' auto 'picture rent build' auto / 1.5em minmax(0, 1fr) auto;
  align-items: center;
  gap: 0 0.5em;
  padding: 0.2em;
  border-radius: 0.6em;
  background: var(--panel);
  line-height: 1.1;
}

.picture {
  position: relative;
  grid-area: picture;
  align-self: stretch;
  overflow: hidden;
  border-radius: 0.4em;
}

.picture > * {
  position: absolute;
}

.name {
  grid-area: name;
  font-family: var(--font-display);
  font-weight: 500;
  overflow-wrap: anywhere;
}

.rent {
  display: flex;
  flex-wrap: wrap;
  grid-area: rent;
  column-gap: 0.4em;
  color: var(--text-soft);
  font-size: max(0.75rem, 0.82em);
}

.marks,
.level {
  color: var(--gold);
}

em {
  color: var(--good);
  font-style: normal;
}

.name svg {
  vertical-align: -0.15em;
}

.deed {
  grid-area: build;
}
</style>
