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
  <div class="fans" aria-hidden="true">
    <span v-for="fan in shown" :key="fan.id" data-testid="waving-fan">
      <GlowStick :token="fan.token" />
      <bdi>{{ fan.name }}</bdi>
    </span>
  </div>
</template>

<style scoped>
/* Behind the stage's words and buttons. */
.fans {
  position: absolute;
  inset: auto 0.8em 1.2em;
  z-index: -1;
  display: flex;
  gap: 0.3em;
  pointer-events: none;
}

span {
  display: grid;
  justify-items: center;
  min-width: 0;
  animation: rise 0.25s;
}

svg {
  font-size: 2.8em;
  transform-origin: 50% 100%;
}

@media (prefers-reduced-motion: no-preference) {
  svg {
    animation: sway 0.35s ease-in-out infinite alternate;
  }
}

bdi {
  max-width: min(100%, 7em);
  overflow: hidden;
  padding: 0 0.5em;
  border-radius: 1em;
  background: var(--night);
  font-size: max(12px, 0.8em);
  text-overflow: ellipsis;
  white-space: nowrap;
}

@keyframes rise {
  from {
    opacity: 0;
    transform: translateY(40%);
  }
}

@keyframes sway {
  from {
    transform: rotate(-20deg);
  }

  to {
    transform: rotate(20deg);
  }
}
</style>
