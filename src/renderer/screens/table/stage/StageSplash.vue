<script setup lang="ts">
import IconBroken from '~icons/fluent-emoji-flat/broken-heart'
import IconFlag from '~icons/fluent-emoji-flat/chequered-flag'
import type { MomentOf } from '../../../game/moments/moments'
import TileArt from '../../../kit/art/TileArt.vue'
import { t } from '../../../kit/i18n/i18n'

const TITLES = { jailed: 'jailed', potTaken: 'potTaken', wentBankrupt: 'knockout', finalRounds: 'lastRound' }

defineProps<{ moment: MomentOf<keyof typeof TITLES> }>()
</script>

<template>
  <div class="splash sticker inline gap-xs nowrap" aria-hidden="true">
    <IconFlag v-if="moment.type === 'finalRounds'" class="text-2xl" />
    <IconBroken v-else-if="moment.type === 'wentBankrupt'" class="text-2xl" />
    <TileArt v-else class="text-2xl" :kind="moment.type === 'jailed' ? 'jail' : 'parking'" />
    {{ t(`moments.${TITLES[moment.type]}.title`) }}
  </div>
</template>

<style scoped>
.splash {
  position: absolute;
  top: 32%;
  left: 50%;
  z-index: 2;
  font-size: 8.5cqmin;
  translate: -50% -50%;
}
</style>
