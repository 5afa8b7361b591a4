<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { useMeasure } from '../../../game/board/measure-text'
import { shortNames } from '../../../game/board/short-names'
import PlayerCard from './PlayerCard.vue'
import { useTable } from '../../../game/shown/table'

/** `strip` is one row of small cards, `pairs` two columns of them, and `full` a line a player. */
const { layout } = defineProps<{ layout: 'strip' | 'pairs' | 'full' }>()
const { t } = useI18n()
const { players, info } = useTable()
const list = useTemplateRef('list')
const measure = useMeasure()

/** The room for a name, in ems. */
const room = ref(Infinity)
useResizeObserver(list, () => {
  const name = list.value?.querySelector('.name')
  if (name?.clientWidth) room.value = name.clientWidth / parseFloat(getComputedStyle(name).fontSize)
})
const names = computed(() => {
  const whole = info.players.map(({ name }) => name)
  return layout === 'full' ? whole : shortNames(whole, (text) => measure.value(text) <= room.value)
})
</script>

<template>
  <ul ref="list" class="players" :class="layout" :aria-label="t('table.players')">
    <li v-for="(person, seat) in players" :key="person.id">
      <PlayerCard :seat :person :name="names[seat] ?? person.name" :brief="layout !== 'full'" />
    </li>
  </ul>
</template>

<style scoped>
.players {
  display: grid;
  flex: none;
  gap: 0.25em;
  padding: 0;
  list-style: none;
}

:is(.strip, .pairs) li {
  container: player / inline-size;
}

.strip {
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 2px;
}

.pairs {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
</style>
