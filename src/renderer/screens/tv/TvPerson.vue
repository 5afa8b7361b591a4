<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '../../../engine/state'
import type { Identity } from '../../../protocol/room-view'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenImage from '../../game/board/TokenImage.vue'
import { useTable } from '../../game/shown/table'

const { seat } = defineProps<{ seat: Seat; sad?: boolean }>()
const { info } = useTable()
const person = computed(() => info.players[seat] as Identity)
</script>

<template>
  <div class="person" :style="{ '--colour': TOKEN_COLOURS[person.token] }">
    <TokenImage class="token" :class="{ sad }" :token="person.token" />
    <bdi data-large>{{ person.name }}</bdi>
    <slot />
  </div>
</template>

<style scoped>
.person {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  justify-items: center;
  min-width: 0;
  text-align: center;
}

.token {
  font-size: var(--token-size, 5em);
}

.sad {
  transform: rotate(-18deg) scale(0.9);
}

bdi {
  color: var(--colour);
  font: 600 max(1.35rem, 1.2em) / 1.05 var(--font-display);
  overflow-wrap: anywhere;
}
</style>
