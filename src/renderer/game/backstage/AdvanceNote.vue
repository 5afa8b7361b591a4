<script setup lang="ts">
import { computed } from 'vue'
import IconLabel from '~icons/ph/vinyl-record-fill'
import type { Seat } from '../../../engine/state'
import { n, t } from '../../kit/i18n/i18n'
import { useTable } from '../shown/table'

const { seat } = defineProps<{ seat: Seat; brief?: boolean }>()
const { state, total } = useTable()
const advance = computed(() => state.value.players[seat]?.advance)
</script>

<template>
  <span
    v-if="advance"
    class="advance inline gap-2xs text-danger nowrap"
    :title="t('backstage.advanceIs')"
    :data-testid="`advance-${seat}`"
  >
    <IconLabel aria-hidden="true" /><span :class="{ 'visually-hidden': brief }">{{ t('backstage.advance') }}</span>
    {{ total(n(advance)) }}
  </span>
</template>
