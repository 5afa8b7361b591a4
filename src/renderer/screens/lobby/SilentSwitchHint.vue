<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconSilent from '~icons/ph/bell-slash-fill'
import { useSettings } from '../../kit/settings/settings'
import { hasSilentSwitch } from '../../kit/sound/sound'

const { t } = useI18n()
const settings = useSettings()
</script>

<template>
  <p v-if="hasSilentSwitch() && !settings.chosen.muted" class="well inline fine-print">
    <IconSilent aria-hidden="true" />{{ t('settings.silentSwitch') }}
  </p>
</template>
