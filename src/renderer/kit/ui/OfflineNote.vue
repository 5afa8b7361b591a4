<script setup lang="ts">
import IconOffline from '~icons/ph/wifi-slash-bold'
import { t } from '../i18n/i18n'
import { useLasting } from './lasting'

const { offline } = defineProps<{ offline: boolean }>()

const shown = useLasting(() => offline)
</script>

<template>
  <p v-if="shown" class="inline well lit text-bold" role="status" data-testid="offline">
    <IconOffline aria-hidden="true" />{{ t('join.offline') }}
  </p>
</template>
