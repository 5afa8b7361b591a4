<script setup lang="ts">
import type { Token } from '../../../protocol/room-view'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenPortrait from '../../kit/art/TokenPortrait.vue'

const LINE_UP: readonly Token[] = ['headphones', 'bunny', 'lightstick', 'crown', 'microphone']
</script>

<template>
  <div class="hand" aria-hidden="true">
    <div
      v-for="(token, index) in LINE_UP"
      :key="token"
      class="photocard holo"
      :style="{ '--place': index - 2, zIndex: 2 - Math.abs(index - 2), '--colour': TOKEN_COLOURS[token] }"
    >
      <TokenPortrait :token />
    </div>
  </div>
</template>

<style scoped>
/* Each card is 1em wide. */
.hand {
  display: grid;
  place-items: start center;
  height: 1.8em;
}

.photocard {
  grid-area: 1 / 1;
  width: 1em;
  height: 1.36em;
  padding: 0.055em 0.055em 0.17em;
  border-radius: 0.13em;
  box-shadow:
    0 0.06em 0.2em var(--shade),
    0 0 0.45em -0.15em var(--colour);
  transform: rotate(calc(var(--place) * 8deg));
  transform-origin: 50% 7.2em;
  animation: deal 0.7s var(--spring) backwards;
}

.portrait {
  height: 100%;
  border-radius: 0.085em;
}

@keyframes deal {
  from {
    opacity: 0;
    transform: rotate(0);
  }
}
</style>
