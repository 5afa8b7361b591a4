<script setup lang="ts">
import type { Token } from '../../../protocol/room-view'
import GroupPattern from '../../kit/art/GroupPattern.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'

const LINE_UP: readonly Token[] = ['headphones', 'bunny', 'lightstick', 'crown', 'microphone']
</script>

<template>
  <div class="hand" aria-hidden="true">
    <div
      v-for="(token, index) in LINE_UP"
      :key="token"
      class="photocard"
      :style="{ '--place': index - 2, zIndex: 2 - Math.abs(index - 2), '--colour': TOKEN_COLOURS[token] }"
    >
      <div class="picture">
        <GroupPattern class="pattern" :name="token" :colour="TOKEN_COLOURS[token]" />
        <TokenArt class="token" :token />
      </div>
    </div>
  </div>
</template>

<style scoped>
/* Each card is 1em wide. */
.hand {
  display: grid;
  place-items: start center;
}

.photocard {
  grid-area: 1 / 1;
  width: 1em;
  height: 1.36em;
  padding: 0.055em 0.055em 0.17em;
  border-radius: 0.13em;
  background: var(--holo);
  box-shadow:
    0 0.06em 0.2em #08021c99,
    0 0 0.45em color-mix(in srgb, var(--colour) 35%, transparent);
  transform: rotate(calc(var(--place) * 8deg));
  transform-origin: 50% 7.2em;
  animation: deal 0.7s var(--spring) backwards;
}

.picture {
  position: relative;
  display: grid;
  place-items: center;
  height: 100%;
  overflow: hidden;
  border-radius: 0.085em;
  background: var(--colour);
}

.pattern {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.token {
  position: relative;
  font-size: 0.8em;
}

@keyframes deal {
  from {
    opacity: 0;
    transform: rotate(0);
  }
}
</style>
