<script setup lang="ts">
import { onKeyStroke, useEventListener, useTimeout } from '@vueuse/core'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { useBuildUp } from './build-up'

/** A last tap that was meant for the table must not give the winner away. */
const ARRIVAL_MS = 1000

/** `anywhere`: a tap need not hit the button. On a TV, such a click only wakes the controls. */
const { anywhere } = defineProps<{ anywhere?: boolean }>()
const buildUp = useBuildUp()
const arrived = useTimeout(ARRIVAL_MS)
const skip = () => arrived.value && buildUp.skip()

onKeyStroke('Escape', buildUp.skip)
// iOS sends no click to the window from what is not a control.
useEventListener('pointerup', () => anywhere && skip())
</script>

<template>
  <AppButton size="small" class="skip" data-testid="skip-build-up" @click="skip">
    {{ t('finale.skip') }}
  </AppButton>
</template>

<style scoped>
.skip {
  position: fixed;
  inset: auto max(var(--space-xl), env(safe-area-inset-right)) var(--space-xl) auto;
}
</style>
