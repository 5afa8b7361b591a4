<script setup lang="ts">
import { computed } from 'vue'
import { useCrowd } from './crowd-store'
import GlowStick from './GlowStick.vue'
import { useWaving } from './waving'

const MOST_SHOWN = 6

const crowd = useCrowd()
const waving = useWaving()
/** A room with a TV has its crowd there. */
const shown = computed(() => (crowd.hasTv ? [] : [...waving.values()].slice(0, MOST_SHOWN)))
</script>

<template>
  <div class="fans inline gap-xs click-through" aria-hidden="true">
    <span v-for="fan in shown" :key="fan.id" class="items-centre" data-testid="waving-fan">
      <GlowStick class="text-4xl" :token="fan.token" />
      <bdi class="pill ellipsis text-s">{{ fan.name }}</bdi>
    </span>
  </div>
</template>

<style scoped>
/* Behind the stage's words and buttons. */
.fans {
  position: absolute;
  inset: auto 0.8em 1.2em;
  z-index: -1;
}

span {
  display: grid;
  min-width: 0;
  animation: fade-in 0.25s;
}

svg {
  transform-origin: 50% 100%;
}

@media (prefers-reduced-motion: no-preference) {
  svg {
    animation: sway 0.35s ease-in-out infinite alternate;
  }
}

bdi {
  max-width: min(100%, 7em);
}
</style>
