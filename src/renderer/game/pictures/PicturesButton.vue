<script setup lang="ts">
import IconPictures from '~icons/ph/images-bold'
import type { Board } from '../../../engine/board/board'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { useScreen } from '../session/screen'

defineProps<{ board: Board }>()

const screen = useScreen()
</script>

<template>
  <AppButton variant="ghost" data-testid="open-pictures" @click="screen.picturesOf = board">
    <IconPictures aria-hidden="true" /><slot>{{ t('pictures.title') }}</slot>
  </AppButton>
</template>
