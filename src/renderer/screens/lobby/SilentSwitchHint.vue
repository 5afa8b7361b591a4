<script setup lang="ts">
import IconSilent from '~icons/ph/bell-slash-fill'
import { t } from '../../kit/i18n/i18n'
import { useSettings } from '../../kit/settings/settings'
import { hasSilentSwitch } from '../../kit/sound/sound'

const settings = useSettings()
</script>

<template>
  <p v-if="hasSilentSwitch() && !settings.chosen.muted" class="well inline fine-print">
    <IconSilent aria-hidden="true" />{{ t('settings.silentSwitch') }}
  </p>
</template>
