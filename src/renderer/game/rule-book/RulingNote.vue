<script setup lang="ts">
import { t } from '../../kit/i18n/i18n'
</script>

<template>
  <p class="fine-print">
    <strong class="text-accent heavy">{{ t('rules.ruling') }}</strong> <slot />
  </p>
</template>
