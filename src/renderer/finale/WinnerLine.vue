<script setup lang="ts">
import { I18nT } from 'vue-i18n'
import type { Outcome } from '../../engine/state'
import type { Identity } from '../../protocol/room'
import PlayerNames from './PlayerNames.vue'

defineProps<{ players: readonly Identity[]; outcome: Outcome }>()
</script>

<template>
  <I18nT :keypath="outcome.winners.length > 1 ? 'finale.share' : 'finale.wins'" scope="global">
    <template #names><PlayerNames :players :seats="outcome.winners" /></template>
  </I18nT>
</template>
