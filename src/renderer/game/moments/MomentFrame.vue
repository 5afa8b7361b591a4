<script setup lang="ts">
// Sparks and a shade behind a player's moment. What it holds finds that player's colour in `--light`.
import type { Seat } from '../../../engine/state'
import SparkBurst from '../../kit/art/SparkBurst.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import { useTable } from '../shown/table'

defineProps<{ moment: { type: string; seat: Seat } }>()
const { info } = useTable()
</script>

<template>
  <div
    class="moment centred display click-through"
    :style="{ '--colour': TOKEN_COLOURS[info.players[moment.seat]?.token ?? 'star'] }"
    aria-hidden="true"
    data-testid="moment"
    :data-moment="moment.type"
  >
    <SparkBurst :sparks="14" size="2em" reach="46cqmin" :seconds="1.3" />
    <slot />
  </div>
</template>

<style scoped>
.moment {
  --light: var(--colour);
  position: absolute;
  inset: 0 0 var(--moment-bottom, 0);
  z-index: 2;
  padding-inline: 5%;
  background: radial-gradient(closest-side, var(--night) 60%, transparent);
}
</style>
