<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import PopCoin from '../../kit/art/PopCoin.vue'
import { n } from '../../kit/i18n/numbers'
import StillArt from '../board/StillArt.vue'
import { useTable } from '../shown/table'
import StageChip from './StageChip.vue'

const { t } = useI18n()
const { state, info } = useTable()
</script>

<template>
  <StageChip v-if="info.rules.pot" data-anchor="pot" data-testid="pot">
    {{ t('table.pot') }} <StillArt :art="PopCoin" /> {{ n(state.pot) }}
  </StageChip>
</template>
