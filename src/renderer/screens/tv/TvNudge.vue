<script setup lang="ts">
import type { PlayerView } from '../../../protocol/room-view'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import TvFeature from './TvFeature.vue'

defineProps<{ person: PlayerView }>()
</script>

<template>
  <TvFeature data-testid="tv-nudge">
    <TokenArt :token="person.token" />
    <bdi class="display text-4xl" :style="{ color: TOKEN_COLOURS[person.token] }" data-large>{{ person.name }}</bdi>
    <p class="lead">{{ t(person.away ? 'tv.nudge.away' : 'tv.nudge.slow') }}</p>
  </TvFeature>
</template>

<style scoped>
svg {
  --sway: 12deg;
  animation: sway 0.25s 6 alternate;
}
</style>
