<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconTrade from '~icons/ph/handshake-fill'
import type { Seat } from '../../../engine/state'
import AppButton from '../../kit/ui/AppButton.vue'
import { useTable } from '../shown/table'
import { useTrading } from './trading'

const { subject } = defineProps<{ subject: { tile: number } | { seat: Seat } }>()
const { t } = useI18n()
const { me, state } = useTable()
const { partnersOf, start } = useTrading()

const possible = computed(() => {
  if (me.value === null) return false
  return 'tile' in subject ? subject.tile in state.value.groups : partnersOf(me.value).includes(subject.seat)
})
</script>

<template>
  <AppButton v-if="possible" size="small" class="start" data-testid="trade-start" @click="start(subject)">
    <IconTrade aria-hidden="true" />{{ t('trade.start') }}
  </AppButton>
</template>

<style scoped>
.start {
  --height: 28px;
  --depth: 0px;
  position: relative;
  flex: none;
  gap: 0.2em;
  align-self: start;
  margin: -1px 0 0 auto;
  padding: 0 0.6em;
  outline-offset: 0;
  font-size: 14px;
}

/* The line has no room for a taller button, but a finger gets its 44 px. */
.start::before {
  position: absolute;
  inset: -8px 0;
  content: '';
}
</style>
