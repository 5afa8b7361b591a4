<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { useMeasure } from '../../../game/board/measure-text'
import { shortNames } from '../../../game/board/short-names'
import { t } from '../../../kit/i18n/i18n'
import PlayerCard from './PlayerCard.vue'
import { useTable } from '../../../game/shown/table'

/** `brief`: one row of small cards, and not a line a player. */
const { brief } = defineProps<{ brief: boolean }>()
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
  return brief ? shortNames(whole, (text) => measure.value(text) <= room.value) : whole
})
</script>

<template>
  <ul ref="list" class="bare stack gap-2xs" :class="{ brief }" :aria-label="t('common.players')">
    <li v-for="(person, seat) in players" :key="person.id">
      <PlayerCard :seat :person :name="names[seat] ?? person.name" :brief />
    </li>
  </ul>
</template>

<style scoped>
.brief {
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
}

.brief li {
  container-type: inline-size;
}
</style>
