<script setup lang="ts">
import IconTv from '~icons/ph/television-simple-bold'
import { t } from '../../kit/i18n/i18n'
import IconButton from '../../kit/ui/IconButton.vue'
import { useTvChoice } from '../session/tv-choice'

const tv = useTvChoice()
</script>

<template>
  <IconButton
    v-if="tv.possible"
    :icon="IconTv"
    :label="t('settings.useAsTv')"
    :aria-pressed="tv.wanted"
    data-testid="tv-button"
    @press="tv.choose(!tv.wanted)"
  />
</template>
