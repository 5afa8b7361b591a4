<script setup lang="ts">
import { computed } from 'vue'
import IconTrade from '~icons/ph/handshake-fill'
import type { Seat } from '../../../engine/state'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { useTable } from '../shown/table'
import { useTrading } from './trading'

const { subject } = defineProps<{ subject: { tile: number } | { seat: Seat } }>()
const { me, state } = useTable()
const { partnersOf, start } = useTrading()

const possible = computed(() => {
  if (me.value === null) return false
  return 'tile' in subject ? subject.tile in state.value.groups : partnersOf(me.value).includes(subject.seat)
})
</script>

<template>
  <AppButton v-if="possible" data-testid="trade-start" @click="start(subject)">
    <IconTrade aria-hidden="true" />{{ t('trade.start') }}
  </AppButton>
</template>
