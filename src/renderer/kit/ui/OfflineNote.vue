<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconOffline from '~icons/ph/wifi-slash-bold'
import { useLasting } from './lasting'

const { offline } = defineProps<{ offline: boolean }>()

const { t } = useI18n()
const shown = useLasting(() => offline)
</script>

<template>
  <p v-if="shown" class="inline lit" role="status" data-testid="offline">
    <IconOffline aria-hidden="true" />{{ t('join.offline') }}
  </p>
</template>

<style scoped>
p {
  padding: var(--space-m) var(--space-l);
  border-radius: var(--radius);
  font-weight: 700;
}
</style>
