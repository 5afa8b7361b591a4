<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import IconLock from '~icons/ph/lock-key-fill'
import { holdingsOf, MAX_LEVEL, type Seat } from '../../../engine/state'
import GroupFace from '../../kit/art/GroupFace.vue'
import SetBadge from '../../kit/art/SetBadge.vue'
import { buildOption } from '../board/build-option'
import LevelMarks from '../board/LevelMarks.vue'
import { standingOf } from '../board/tile-marks'
import { n, t } from '../../kit/i18n/i18n'
import { levelName, levelText } from '../../kit/i18n/wording'
import { useControls } from '../controls/controls'
import DeedButton from './DeedButton.vue'
import { steady } from '../../kit/ui/steady'
import { useTable } from '../shown/table'

const { seat } = defineProps<{ seat: Seat; building?: boolean }>()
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
  <ul class="bare stack gap-2xs">
    <li v-for="{ tile, level, group, rent, newRent, standing } in rows" :key="tile" class="inline">
      <GroupFace class="art-strip" :name="group.name" :colour="group.colour" small />
      <div class="grow">
        <b class="name display wraps">
          {{ group.name }}
          <template v-if="standing === 'doubled'"
            ><SetBadge /><span class="visually-hidden">{{ t('board.standing.doubled') }}</span></template
          >
        </b>
        <p v-if="standing === 'mortgaged'" class="inline gap-xs fine-print">
          <IconLock aria-hidden="true" />{{ t('board.standing.mortgaged') }}
        </p>
        <p v-else class="rent cluster fine-print">
          <span class="level inline gap-s" aria-hidden="true">
            <LevelMarks :level /><template v-if="level > 0">{{ level }} {{ levelName(level) }}</template>
          </span>
          <span class="visually-hidden">{{ t('table.tile.rentAt', { level: levelText(level) }) }}</span>
          <span>
            <span aria-hidden="true">{{ t('table.tile.rent') }}</span> {{ n(rent) }}
            <b v-if="building && !raising && level < MAX_LEVEL" aria-hidden="true">→ {{ n(newRent) }}</b>
          </span>
        </p>
      </div>
      <DeedButton v-if="building" :tile :raising />
    </li>
  </ul>
</template>

<style scoped>
li {
  --picture-width: 2.25em;
  position: relative;
  padding: var(--space-xs);
  border-radius: var(--radius-small);
  background: var(--panel);
}

.name svg {
  vertical-align: -0.15em;
}

.rent {
  row-gap: 0;
}

.level {
  color: var(--gold);
}

.rent b {
  color: var(--good);
}
</style>
