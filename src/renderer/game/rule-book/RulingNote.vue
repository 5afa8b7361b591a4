<script setup lang="ts">
import { useI18n } from 'vue-i18n'

const { t } = useI18n()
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
