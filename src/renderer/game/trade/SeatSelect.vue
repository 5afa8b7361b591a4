<script setup lang="ts">
import { computed } from 'vue'
import IconOpen from '~icons/ph/caret-down-bold'
import type { Seat } from '../../../engine/state'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import { useTable } from '../shown/table'

const seat = defineModel<Seat>({ required: true })
defineProps<{ label: string; seats: readonly Seat[] }>()
const { info } = useTable()

const person = computed(() => info.players[seat.value])
/** Only the first word, since the button is narrow. The list has the whole names. */
const shortName = computed(() => person.value?.name.split(' ')[0])
</script>

<template>
  <div v-if="person" class="seat" :style="{ '--colour': TOKEN_COLOURS[person.token] }">
    <TokenArt class="token" :token="person.token" />
    <bdi aria-hidden="true">{{ shortName }}</bdi>
    <IconOpen aria-hidden="true" />
    <select v-model="seat" :aria-label="label">
      <option v-for="each in seats" :key="each" :value="each">{{ info.players[each]?.name }}</option>
    </select>
  </div>
</template>

<style scoped>
.seat {
  position: relative;
  display: flex;
  flex: 1 1 3.8em;
  align-items: center;
  justify-content: space-between;
  gap: 0.2em;
  min-width: 0;
  min-height: 44px;
  padding-inline: 0.3em 0.5em;
  border-radius: 22px;
  background: var(--colour);
  color: var(--ink);
  container-type: inline-size;
}

.seat:has(:focus-visible) {
  outline: 3px solid var(--focus);
}

.token {
  font-size: 1.9em;
}

bdi {
  flex: 1;
  min-width: 0;
  font: 600 1.05em / 1 var(--font-display);
  overflow-wrap: anywhere;
}

select {
  position: absolute;
  inset: 0;
  width: 100%;
  color: var(--text);
  opacity: 0;
}

@container (max-width: 6.5em) {
  bdi {
    display: none;
  }
}
</style>
