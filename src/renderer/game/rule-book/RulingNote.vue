<script setup lang="ts">
import { t } from '../../kit/i18n/i18n'
</script>

<template>
  <p class="fine-print">
    <strong>{{ t('rules.ruling') }}</strong> <slot />
  </p>
</template>

<style scoped>
strong {
  color: var(--accent);
  font-weight: 800;
}
</style>
