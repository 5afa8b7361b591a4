<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { useControls } from '../controls/controls'

const { t } = useI18n()
const { raising, wantsToRaise } = useControls()
</script>

<template>
  <div class="inline gap-xs">
    <AppButton
      variant="ghost"
      size="small"
      class="grow"
      :aria-pressed="!raising"
      data-testid="mode-spend"
      @click="wantsToRaise = false"
    >
      {{ t('deals.mode.spend') }}
    </AppButton>
    <AppButton
      variant="ghost"
      size="small"
      class="grow"
      :aria-pressed="raising"
      data-testid="mode-raise"
      @click="wantsToRaise = true"
    >
      {{ t('deals.mode.raise') }}
    </AppButton>
  </div>
</template>
