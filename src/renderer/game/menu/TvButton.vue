<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconTv from '~icons/ph/television-simple-bold'
import AppButton from '../../kit/ui/AppButton.vue'
import { useTvChoice } from '../session/tv-choice'

const { t } = useI18n()
const tv = useTvChoice()
</script>

<template>
  <AppButton
    v-if="tv.possible"
    icon
    variant="ghost"
    :aria-pressed="tv.wanted"
    :aria-label="t('settings.useAsTv')"
    :title="t('settings.useAsTv')"
    data-testid="tv-button"
    @click="tv.choose(!tv.wanted)"
  >
    <IconTv aria-hidden="true" />
  </AppButton>
</template>
