<script setup lang="ts">
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { useControls } from '../controls/controls'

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
