<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { PlayerView } from '../../../protocol/room-view'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import TvFeature from './TvFeature.vue'

defineProps<{ person: PlayerView }>()
const { t } = useI18n()
</script>

<template>
  <TvFeature data-testid="tv-nudge">
    <TokenArt :token="person.token" />
    <bdi class="display" :style="{ color: TOKEN_COLOURS[person.token] }" data-large>{{ person.name }}</bdi>
    <p class="lead">{{ t(person.away ? 'tv.nudge.away' : 'tv.nudge.slow') }}</p>
  </TvFeature>
</template>

<style scoped>
svg {
  animation: ring 0.25s 6 alternate;
}

bdi {
  font-size: var(--text-4xl);
}

@keyframes ring {
  from {
    transform: rotate(-12deg);
  }

  to {
    transform: rotate(12deg);
  }
}
</style>
