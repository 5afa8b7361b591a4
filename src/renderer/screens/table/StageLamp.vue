<script setup lang="ts">
import type { Mood } from '../../game/stage/mood'

defineProps<{ mood: Mood; flood: boolean }>()
</script>

<template>
  <div class="lamp" :class="[mood, { flood }]" />
</template>

<style scoped>
/* Where the stage holds words, only its edge is lit. */
.lamp {
  --glow: var(--accent);
  position: absolute;
  inset: 0;
  border-radius: inherit;
  box-shadow:
    inset 0 0 0 4px var(--glow),
    inset 0 0 2em var(--glow);
  transition: opacity 0.25s;
}

.lamp.waiting {
  opacity: 0;
}

.lamp.asked {
  --glow: var(--gold);
}

.lamp.flood {
  --rays: repeating-conic-gradient(#ffffff30 0 10deg, #fff0 0 20deg);
  background: var(--rays), var(--lamp-turn);
  box-shadow: none;
}

.lamp.flood.asked {
  background: var(--rays), var(--lamp-asked);
}
</style>
