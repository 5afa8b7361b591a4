<script setup lang="ts">
import type { RoomView } from '../../../protocol/room-view'
import { t } from '../../kit/i18n/i18n'
import { useInviteNews } from './invite-news'

const { view } = defineProps<{ view: RoomView }>()

const { news } = useInviteNews(() => view)
</script>

<template>
  <p v-if="news" class="poster-warning lit">{{ t(`network.news.${news}`) }} {{ t('network.news.underPoster') }}</p>
</template>

<style scoped>
.poster-warning {
  position: absolute;
  inset: 0 0 auto;
  padding: var(--space-m);
}
</style>
