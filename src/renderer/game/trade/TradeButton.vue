<script setup lang="ts">
import IconTrade from '~icons/ph/handshake-fill'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { useTable } from '../shown/table'
import { useTrading } from './trading'

const { me } = useTable()
const { desk, start } = useTrading()
</script>

<template>
  <AppButton
    v-if="me !== null"
    icon
    :aria-label="t('trade.begin')"
    :title="t('trade.begin')"
    :aria-expanded="desk === 'draft'"
    data-testid="trade-open"
    @click="desk === 'draft' ? (desk = null) : start()"
  >
    <IconTrade aria-hidden="true" />
  </AppButton>
</template>
