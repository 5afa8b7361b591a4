<script setup lang="ts">
import type { Token } from '../../../protocol/room-view'
import LogoArt from '../../kit/art/LogoArt.vue'
import TokenArt from '../../kit/art/TokenArt.vue'

defineProps<{ token: Token }>()
</script>

<template>
  <span class="card-back centred relative" aria-hidden="true">
    <span class="seal inline text-3xl holo"><TokenArt :token /></span>
    <LogoArt class="logo" />
  </span>
</template>

<style scoped>
.card-back {
  width: var(--card-width);
  height: calc(var(--card-width) * 1.5);
  overflow: hidden;
  border: 0.3em solid var(--card);
  border-radius: 0.7em;
  background:
    repeating-conic-gradient(var(--glass) 0 10deg, transparent 0 20deg),
    linear-gradient(160deg, transparent 40%, var(--glow)), var(--face-secondary);
  box-shadow: 0 0.3em 1em var(--shade);
  font-size: calc(var(--card-width) / 6.5);
}

.seal {
  padding: var(--space-xs);
  border-radius: 50%;
  box-shadow: 0 0 0.4em var(--accent);
}

.logo {
  width: 5em;
}
</style>
