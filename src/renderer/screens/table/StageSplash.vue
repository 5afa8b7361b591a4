<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconBroken from '~icons/fluent-emoji-flat/broken-heart'
import IconFlag from '~icons/fluent-emoji-flat/chequered-flag'
import type { MomentOf } from '../../game/moments/moments'
import TileArt from '../../kit/art/TileArt.vue'

defineProps<{ moment: MomentOf<'jailed' | 'potTaken' | 'wentBankrupt' | 'finalRounds'> }>()
const { t } = useI18n()
</script>

<template>
  <div class="splash" aria-hidden="true">
    <IconFlag v-if="moment.type === 'finalRounds'" />
    <IconBroken v-else-if="moment.type === 'wentBankrupt'" />
    <TileArt v-else :kind="moment.type === 'jailed' ? 'jail' : 'parking'" />
    {{ t(`table.splash.${moment.type === 'finalRounds' ? 'lastRoundCalled' : moment.type}`) }}
  </div>
</template>

<style scoped>
.splash {
  position: absolute;
  top: 32%;
  left: 50%;
  z-index: 2;
  display: flex;
  align-items: center;
  gap: 0.3em;
  padding: 0.2em 0.7em 0.2em 0.4em;
  border: 0.1em solid #fff;
  border-radius: 0.6em;
  background: var(--holo);
  box-shadow: var(--shadow);
  color: var(--ink);
  font: 700 8.5cqmin / 1 var(--font-display);
  white-space: nowrap;
  pointer-events: none;
  transform: translate(-50%, -50%) rotate(-4deg);
  animation: stamp 0.3s var(--spring);
}

svg {
  font-size: 1.7em;
}

@keyframes stamp {
  from {
    transform: translate(-50%, -50%) scale(0.2) rotate(-25deg);
  }
}
</style>
