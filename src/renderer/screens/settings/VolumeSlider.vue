<script setup lang="ts">
import { t } from '../../kit/i18n/i18n'
import { playSound } from '../../kit/sound/sound'
import { useSettings } from '../../kit/settings/settings'

const settings = useSettings()
</script>

<template>
  <label class="field-name inline gap-xl">
    {{ t('settings.volume') }}
    <input
      v-model.number="settings.chosen.volume"
      class="grow"
      type="range"
      min="0"
      max="100"
      step="5"
      @change="playSound('sample')"
    />
  </label>
</template>

<style scoped>
input {
  height: var(--target);
  margin: 0;
  cursor: pointer;
}
</style>
