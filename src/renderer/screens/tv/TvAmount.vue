<script setup lang="ts">
import type { Pops } from '../../../engine/state'
import PopCoin from '../../kit/art/PopCoin.vue'
import StillArt from '../../game/board/StillArt.vue'
import { n, t } from '../../kit/i18n/i18n'

defineProps<{ pops: Pops }>()
</script>

<template>
  <p class="tv-amount inline display gap-2xs text-gold text-bold nowrap" data-large>
    <StillArt class="text-xs" :art="PopCoin" />{{ n(pops) }}<span class="visually-hidden"> {{ t('table.pops') }}</span>
  </p>
</template>

<style scoped>
.tv-amount {
  position: relative;
  line-height: 1;
  text-shadow: 0 0.05em 0 var(--night);
}
</style>
