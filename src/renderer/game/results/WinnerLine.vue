<script setup lang="ts">
import { I18nT, useI18n } from 'vue-i18n'
import type { Outcome } from '../../../engine/state'
import type { Identity } from '../../../protocol/room-view'
import PlayerNames from './PlayerNames.vue'

defineProps<{ players: readonly Identity[]; outcome: Outcome }>()

const { t } = useI18n()
</script>

<template>
  <template v-if="outcome.winners.length > 2">{{ t('finale.manyShare', { count: outcome.winners.length }) }}</template>
  <I18nT v-else :keypath="outcome.winners.length > 1 ? 'finale.share' : 'finale.wins'" scope="global">
    <template #names><PlayerNames :players :seats="outcome.winners" /></template>
  </I18nT>
</template>
