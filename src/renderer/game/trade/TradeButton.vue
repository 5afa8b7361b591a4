<script setup lang="ts">
import IconTrade from '~icons/ph/handshake-fill'
import { t } from '../../kit/i18n/i18n'
import IconButton from '../../kit/ui/IconButton.vue'
import { useTable } from '../shown/table'
import { useTrading } from './trading'

const { me } = useTable()
const { desk, start } = useTrading()
</script>

<template>
  <IconButton
    v-if="me !== null"
    :icon="IconTrade"
    :label="t('trade.begin')"
    variant="secondary"
    :aria-expanded="desk === 'draft'"
    data-testid="trade-open"
    @press="desk === 'draft' ? (desk = null) : start()"
  />
</template>
