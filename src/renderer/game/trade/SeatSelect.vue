<script setup lang="ts">
import { computed } from 'vue'
import IconOpen from '~icons/ph/caret-down-bold'
import type { Seat } from '../../../engine/state'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import PlayerFace from '../rivals/PlayerFace.vue'
import { useTable } from '../shown/table'

const seat = defineModel<Seat>({ required: true })
defineProps<{ label: string; seats: readonly Seat[] }>()
const { info } = useTable()

const person = computed(() => info.players[seat.value])
/** Only the first word, since the button is narrow. The list has the whole names. */
const shortName = computed(() => person.value?.name.split(' ')[0])
</script>

<template>
  <div v-if="person" class="seat lit inline gap-2xs" :style="{ '--light': TOKEN_COLOURS[person.token] }">
    <PlayerFace class="token" :player="person" />
    <bdi class="display grow ellipsis" aria-hidden="true">{{ shortName }}</bdi>
    <IconOpen aria-hidden="true" />
    <select v-model="seat" class="cover" :aria-label="label">
      <option v-for="each in seats" :key="each" :value="each">{{ info.players[each]?.name }}</option>
    </select>
  </div>
</template>

<style scoped>
.seat {
  position: relative;
  flex: 1 1 3.8em;
  min-width: 0;
  min-height: var(--target);
  padding-inline: var(--space-xs) var(--space-m);
  border-radius: var(--radius-round);
}

.seat:has(:focus-visible) {
  outline: 3px solid var(--focus);
}

.token {
  font-size: var(--text-2xl);
}

select {
  width: 100%;
  color: var(--text);
  opacity: 0;
}
</style>
