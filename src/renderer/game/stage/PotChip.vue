<script setup lang="ts">
import PopCoin from '../../kit/art/PopCoin.vue'
import { n, t } from '../../kit/i18n/i18n'
import StillArt from '../board/StillArt.vue'
import { useTable } from '../shown/table'
import StageChip from './StageChip.vue'

const { state, info } = useTable()
</script>

<template>
  <StageChip v-if="info.rules.pot" data-anchor="pot" data-testid="pot">
    {{ t('table.pot') }} <StillArt :art="PopCoin" /> {{ n(state.pot) }}
  </StageChip>
</template>
