<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '../../../engine/state'
import type { Identity } from '../../../protocol/room-view'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import PlayerFace from '../../game/rivals/PlayerFace.vue'
import { useTable } from '../../game/shown/table'

const { seat } = defineProps<{ seat: Seat; sad?: boolean }>()
const { info } = useTable()
const person = computed(() => info.players[seat] as Identity)
</script>

<template>
  <div class="person centred" :style="{ '--colour': TOKEN_COLOURS[person.token] }">
    <PlayerFace class="token" :class="{ sad }" :player="person" />
    <bdi class="display wraps" data-large>{{ person.name }}</bdi>
    <slot />
  </div>
</template>

<style scoped>
.person {
  gap: 0;
}

.token {
  font-size: var(--token-size, var(--text-5xl));
}

.sad {
  transform: rotate(-18deg) scale(0.9);
}

bdi {
  color: var(--colour);
  font-size: var(--text-xl);
}
</style>
