<script setup lang="ts">
import { computed } from 'vue'
import { appLink } from '../../../protocol/links'
import type { RoomView } from '../../../protocol/room-view'
import { t } from '../../kit/i18n/i18n'

const { view } = defineProps<{ view: RoomView }>()

/** An iPad calls itself a Mac, but has a touch screen. */
const { userAgent, maxTouchPoints } = navigator
const isHandheld = /Android|iPhone|iPad|CrOS|Mobi/.test(userAgent) || (/Mac/.test(userAgent) && maxTouchPoints > 1)
const offered = !window.desktop && !isHandheld
const link = computed(() => appLink({ host: location.host, room: view.id, code: view.invite?.code }))
</script>

<template>
  <p v-if="offered">
    {{ t('join.haveApp') }} <a :href="link" data-testid="open-in-app">{{ t('join.openInApp') }}</a>
  </p>
</template>
