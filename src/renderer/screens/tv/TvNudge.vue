<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { PlayerView } from '../../../protocol/room-view'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'

defineProps<{ person: PlayerView }>()
const { t } = useI18n()
</script>

<template>
  <section class="tv-feature nudge" data-testid="tv-nudge">
    <TokenArt :token="person.token" />
    <bdi :style="{ color: TOKEN_COLOURS[person.token] }" data-large>{{ person.name }}</bdi>
    <p class="lead">{{ t(person.away ? 'tv.nudge.away' : 'tv.nudge.slow') }}</p>
  </section>
</template>

<style scoped>
.nudge {
  flex-direction: column;
  gap: 0.3rem;
}

svg {
  font-size: 7rem;
  animation: ring 0.25s 6 alternate;
}

bdi {
  font-size: 3.5rem;
  font-weight: 700;
  line-height: 1;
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
