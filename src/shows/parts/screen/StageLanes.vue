<script setup lang="ts" generic="Result">
// A spotlight and a name plate for each performer. The slot fills the spotlight, and finds its light in `--colour`.
import { TOKEN_COLOURS } from '../../../renderer/kit/art/token-colours'
import type { OnStage } from '../../screens'
import NamePlate from './NamePlate.vue'

defineProps<{ performers: readonly OnStage<Result>[] }>()
</script>

<template>
  <ul
    class="lanes justify-centre gap-l bare"
    :style="{ '--lanes': performers.length, '--upright-lanes': performers.length > 4 ? 3 : 2 }"
  >
    <li
      v-for="performer in performers"
      :key="performer.seat"
      class="flex-stack"
      :style="{ '--colour': TOKEN_COLOURS[performer.token] }"
    >
      <div class="spotlight relative grow">
        <div class="cover"><slot :performer /></div>
      </div>
      <NamePlate :name="performer.name" :token="performer.token" :score="performer.score" />
    </li>
  </ul>
</template>

<style scoped>
.lanes {
  display: grid;
  grid-template-columns: repeat(var(--lanes), minmax(0, 19em));
  grid-auto-rows: minmax(0, 1fr);
}

.lanes :deep(.news) {
  font-size: var(--text-l);
}

[data-layout='tv'] .lanes :deep(.news) {
  font-size: var(--text-xl);
}

[data-layout='phone'] .lanes {
  grid-template-columns: repeat(var(--upright-lanes), minmax(0, 1fr));
  gap: var(--space-m);
  padding: var(--space-m);
}

.spotlight::before {
  content: '';
  position: absolute;
  inset: 0;
  border-radius: 0 0 50% 50% / 0 0 8% 8%;
  background: linear-gradient(transparent, var(--colour));
  clip-path: polygon(35% 0, 65% 0, 100% 92%, 100% 100%, 0 100%, 0 92%);
  opacity: 0.3;
}
</style>
