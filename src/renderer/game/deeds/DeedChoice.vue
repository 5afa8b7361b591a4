<script setup lang="ts">
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { useControls } from '../controls/controls'

const { raising, wantsToRaise } = useControls()
</script>

<template>
  <div class="inline gap-xs">
    <AppButton
      v-for="(raises, mode) in { spend: false, raise: true }"
      :key="mode"
      variant="ghost"
      size="small"
      class="grow"
      :aria-pressed="raising === raises"
      :data-testid="`mode-${mode}`"
      @click="wantsToRaise = raises"
    >
      {{ t(`deals.mode.${mode}`) }}
    </AppButton>
  </div>
</template>
