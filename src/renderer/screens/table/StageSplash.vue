<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconBroken from '~icons/fluent-emoji-flat/broken-heart'
import IconFlag from '~icons/fluent-emoji-flat/chequered-flag'
import type { GameEvent } from '../../../engine/events'
import TileArt from '../../kit/art/TileArt.vue'
import { useTable } from '../../game/shown/table'

const BIG_MOMENTS: GameEvent['type'][] = ['jailed', 'potTaken', 'wentBankrupt', 'lastRoundCalled']

const { t } = useI18n()
const { beat } = useTable()
const moment = computed(() => BIG_MOMENTS.find((type) => type === beat.value?.event.type))
</script>

<template>
  <div v-if="moment" :key="moment" class="splash" aria-hidden="true">
    <IconFlag v-if="moment === 'lastRoundCalled'" />
    <IconBroken v-else-if="moment === 'wentBankrupt'" />
    <TileArt v-else :kind="moment === 'jailed' ? 'jail' : 'parking'" />
    {{ t(`table.splash.${moment}`) }}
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
