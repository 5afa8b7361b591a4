<script setup lang="ts">
import BackstagePass from '../../kit/art/BackstagePass.vue'
import SparkBurst from '../../kit/art/SparkBurst.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import type { MomentOf } from '../moments/moments'
import { useTable } from '../shown/table'
import { playedText } from './played-words'

defineProps<{ moment: MomentOf<'backstagePlayed'> }>()
const { info } = useTable()
</script>

<template>
  <div
    class="moment centred display"
    :style="{ '--colour': TOKEN_COLOURS[info.players[moment.seat]?.token ?? 'star'] }"
    aria-hidden="true"
    data-testid="moment"
    :data-moment="moment.type"
  >
    <SparkBurst :sparks="14" size="2em" reach="46cqmin" :seconds="1.3" />
    <BackstagePass :card="moment.card" swings />
    <p class="pill lit wraps">{{ playedText(moment, info) }}</p>
  </div>
</template>

<style scoped>
.moment {
  --light: var(--colour);
  --pass: 3.5em;
  position: absolute;
  inset: 0 0 var(--moment-bottom, 0);
  z-index: 2;
  padding-inline: 5%;
  background: radial-gradient(closest-side, var(--night) 70%, transparent);
  font-size: max(14px, 4.4cqmin);
  pointer-events: none;
}

/* Above the sparks, which have its colour. */
p {
  z-index: 1;
}
</style>
