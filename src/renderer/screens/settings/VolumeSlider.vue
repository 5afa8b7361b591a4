<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { playSound } from '../../kit/sound/sound'
import { useSettings } from '../../kit/settings/settings'

const { t } = useI18n()
const settings = useSettings()
</script>

<template>
  <label class="volume">
    {{ t('settings.volume') }}
    <input
      v-model.number="settings.chosen.volume"
      type="range"
      min="0"
      max="100"
      step="5"
      @change="playSound('sample')"
    />
  </label>
</template>

<style scoped>
.volume {
  display: flex;
  align-items: center;
  gap: 1rem;
  font: 500 1.0625rem var(--font-display);
}

input {
  flex: 1;
  min-width: 0;
  height: 44px;
  margin: 0;
  cursor: pointer;
}
</style>
