<script setup lang="ts">
import { I18nT } from 'vue-i18n'

defineProps<{
  /** A text with `{name}` in it. */
  keypath: string
  name: string
}>()
</script>

<template>
  <I18nT :keypath scope="global">
    <template #name>
      <bdi>{{ name }}</bdi>
    </template>
  </I18nT>
</template>
