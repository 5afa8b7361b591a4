<script setup lang="ts">
import IconBroken from '~icons/fluent-emoji-flat/broken-heart'
import IconFlag from '~icons/fluent-emoji-flat/chequered-flag'
import type { MomentOf } from '../../../game/moments/moments'
import TileArt from '../../../kit/art/TileArt.vue'
import { t } from '../../../kit/i18n/i18n'

defineProps<{ moment: MomentOf<'jailed' | 'potTaken' | 'wentBankrupt' | 'finalRounds'> }>()
</script>

<template>
  <div class="splash sticker inline gap-xs nowrap" aria-hidden="true">
    <IconFlag v-if="moment.type === 'finalRounds'" class="text-2xl" />
    <IconBroken v-else-if="moment.type === 'wentBankrupt'" class="text-2xl" />
    <TileArt v-else class="text-2xl" :kind="moment.type === 'jailed' ? 'jail' : 'parking'" />
    {{ t(`table.splash.${moment.type === 'finalRounds' ? 'lastRoundCalled' : moment.type}`) }}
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
