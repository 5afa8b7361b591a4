<script setup lang="ts">
import IconKeyboard from '~icons/ph/keyboard-bold'
import { t } from '../../kit/i18n/i18n'
import { useLayout } from '../../kit/ui/layout'
import { screenOf } from './show-screens'

/** A show's picture and its one line. `plays` is for a screen that may be played on. */
defineProps<{ name: string; plays: boolean }>()
const { layout } = useLayout()
</script>

<template>
  <div class="poster centred">
    <div class="picture"><component :is="screenOf(name, 'Picture')" /></div>
    <h3 class="text-2xl">{{ t(`shows.${name}.title`) }}</h3>
    <p class="text-l">{{ t(`shows.${name}.line`) }}</p>
    <p v-if="plays && (layout === 'laptop' || layout === 'tv')" class="inline soft">
      <IconKeyboard aria-hidden="true" />{{ t(`shows.${name}.keys`) }}
    </p>
    <slot />
  </div>
</template>

<style scoped>
.picture,
.picture > :deep(*) {
  width: calc(var(--picture-height, 7em) * 1.6);
  height: var(--picture-height, 7em);
}
</style>
