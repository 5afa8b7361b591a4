<script setup lang="ts">
import type { Token } from '../../../protocol/room-view'
import { TOKEN_COLOURS } from '../../../renderer/kit/art/token-colours'
import TokenArt from '../../../renderer/kit/art/TokenArt.vue'
import { n } from '../../../renderer/kit/i18n/i18n'

defineProps<{ name: string; token: Token; score: number }>()
</script>

<template>
  <div class="name-plate display" :style="{ borderColor: TOKEN_COLOURS[token] }">
    <TokenArt class="token text-2xl" :token />
    <b :key="score" class="score text-2xl text-gold">{{ n(score) }}</b>
    <bdi class="name ellipsis text-centre">{{ name }}</bdi>
  </div>
</template>

<style scoped>
.name-plate {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: center;
  gap: 0 var(--space-m);
  padding: var(--space-xs) var(--space-m);
  border: 0.15em solid;
  border-radius: 1em;
  background: var(--night);
}

.token {
  justify-self: end;
}

.score {
  justify-self: start;
  animation: bump 0.25s ease-out;
}

.name {
  grid-column: 1 / -1;
}

[data-layout='tv'] .name {
  font-size: var(--text-xl);
}
</style>
